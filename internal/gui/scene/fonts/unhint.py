#!/usr/bin/python3
"""Copies the Go fonts without their hints. Our painters never use those, and they are half of each font's download.

Needs fontTools: on Debian, python3-fonttools.
"""
import subprocess
from pathlib import Path

from fontTools import subset

module = subprocess.check_output(["go", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/image"], text=True).strip()
for name in ["Go-Regular.ttf", "Go-Medium.ttf", "Go-Bold.ttf", "Go-Mono.ttf"]:
    original = Path(module) / "font" / "gofont" / "ttfs" / name
    copy = Path(__file__).parent / name
    subset.main([str(original), f"--output-file={copy}", "--unicodes=*", "--no-hinting", "--notdef-outline", "--name-IDs=*"])
