package views

// ProcedureText is ProcedureLabel.
const ProcedureText = ProcedureLabel
