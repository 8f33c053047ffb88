# Check that every include points the way that docs/architecture.md draws.
need python3
python3 "$root/scripts/check_includes.py" "$root"
