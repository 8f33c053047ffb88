# Bring resources/sokoscope_zh_CN.ts up to date with the code; with --check, only report what it lacks. Also checks the manual.
# With --record [--no-change-needed] PAGE..., only note that the Chinese twins of those pages are up to date.
if [[ ${1:-} == --record ]]; then
    need python3
    exec python3 "$root/scripts/check_manual.py" "$@"
fi

need qt6-l10n-tools python3
cd "$root"
lupdate=$(PATH=/usr/lib/qt6/bin:$PATH command -v lupdate)
catalogue=resources/sokoscope_zh_CN.ts
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A warning means that lupdate may have filed a text under another context than the program looks in.
extract() {
    "$lupdate" -silent app widgets solvercore -I app -I widgets -I solvercore -locations none -no-obsolete \
        -source-language en -target-language zh_CN -ts "$1" 2>"$scratch/warnings" && [[ ! -s $scratch/warnings ]] &&
        return
    cat "$scratch/warnings" >&2
    return 1
}

[[ ${1:-} == --check ]] || extract "$catalogue"
extract "$scratch/code_zh_CN.ts"
# It can also cut a class's name short without a warning.
unknown=$(comm -23 <(grep -oP '\w+(?=</name>)' "$scratch/code_zh_CN.ts" | sort -u) \
    <(grep -rohP '\w+' app widgets solvercore | sort -u))
[[ -z $unknown ]] || { echo "lupdate filed texts under names that are not in the code: $unknown" >&2 && exit 1; }
status=0
python3 scripts/check_translations.py "$scratch/code_zh_CN.ts" "$catalogue" || status=1
python3 scripts/check_manual.py || status=1
exit "$status"
