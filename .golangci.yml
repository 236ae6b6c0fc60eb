version: "2"
linters:
  default: none
  enable:
    - govet
    - ineffassign
    - lll
    - staticcheck
    - unconvert
    - unused
  settings:
    lll:
      line-length: 160
    staticcheck:
      checks: [all, -QF*, -ST1000, -ST1003, -ST1005, -ST1016, -ST1020, -ST1021, -ST1022]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
