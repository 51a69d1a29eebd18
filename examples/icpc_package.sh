#!/bin/sh
# Makes an ICPC problem package: the test set with its answers, the validator, the checker where
# there is one, the one-file solution and a draft statement. The validator and the checker are built
# for this machine.
set -eu
case $#,${1-} in
    2,commute | 2,rabbit | 2,coaster) problem=$1 ;;
    *) echo "usage: icpc_package.sh commute|rabbit|coaster FOLDER" >&2; exit 1 ;;
esac

fail() {
    printf 'error: %s\n' "$1" >&2
    exit 1
}

# The letters are spelled out because in some locales a range includes capitals.
case $(basename -- "$2") in
    '' | *[!abcdefghijklmnopqrstuvwxyz0123456789]*)
        fail "a package's folder must be named with a-z and 0-9 only, found \"$2\"" ;;
esac
# An absolute path is never taken for an option, and `cd` does not look it up in CDPATH.
case $2 in
    /*) package=$2 ;;
    *) package=$PWD/$2 ;;
esac
if [ -e "$package" ] || [ -L "$package" ]; then fail "$2 exists already"; fi

examples=$(dirname -- "$(readlink -f -- "$0")")
# Where the programs land depends on Cargo's settings, so read their folder from its JSON messages.
messages=$("${CARGO:-cargo}" build --quiet --release --manifest-path "$examples/../Cargo.toml" \
    --message-format json-render-diagnostics \
    --example generate --example validate --example check_coaster --example "$problem")
# The second `sed` undoes JSON's escapes of quotes and backslashes.
bin=$(printf '%s\n' "$messages" |
    sed -n 's|.*"executable":"\(.*\)/generate".*|\1|p' | sed 's|\\\(.\)|\1|g')
if [ -z "$bin" ]; then fail "Cargo did not say where it built the programs"; fi

mkdir "$package"
# The folder is ours from here on. Remove it if the script stops before its last line.
trap 'cd / && rm -rf "$package"' EXIT
trap 'exit 1' HUP INT TERM
# -P follows `link/..` as `mkdir` did.
cd -P "$package"

# wrap FOLDER PROGRAM ARGUMENTS WRONG
# Puts PROGRAM into FOLDER with the `build` and `run` scripts that a judge calls. `run` passes
# ARGUMENTS, and exits with 42 (right) for status 0 and with 43 (wrong) for the pattern WRONG.
wrap() {
    mkdir -p "$1"
    cp "$bin/$2" "$1"
    cat >"$1/build" <<END
#!/bin/sh
# A judge may drop the program's execute bit, and build as a user who does not own the file.
# That user can still make a copy executable.
here=\$(dirname "\$0")
cp -f "\$here/$2" "\$here/program" && chmod +x "\$here/program"
END
    cat >"$1/run" <<END
#!/bin/sh
# cat makes stdin a pipe, which can be opened as /dev/stdin whatever the judge has connected.
cat | "\$(dirname "\$0")/program" $3
case \$? in 0) exit 42 ;; $4) exit 43 ;; *) exit 1 ;; esac
END
    chmod +x "$1/build" "$1/run"
}

echo "name: $problem" >problem.yaml
wrap input_validators/validate validate "$problem" 3
if [ "$problem" = coaster ]; then
    echo "validation: custom" >>problem.yaml
    wrap output_validators/check check_coaster '"$1" /dev/stdin "$2" "$3/judgemessage.txt"' '1 | 2'
fi

mkdir -p data/sample data/secret problem_statement submissions/accepted
cp "$examples/standalone/$problem.rs" submissions/accepted
cp "$examples/statements/$problem.tex" problem_statement/problem.en.tex
cp "$examples/samples/$problem.txt" data/sample/1.in
for seed in $(seq 0 39); do
    "$bin/generate" "$problem" "$seed" >"data/secret/$(printf %02d "$seed").in"
done
for input in data/*/*.in; do
    "$bin/$problem" <"$input" >"${input%.in}.ans"
done
trap - EXIT
