//! Runs the `nqueens` command as a shell would.
#![cfg(test)]

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

fn nqueens(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    command.args(arguments);
    command
}

fn output(arguments: &[&str]) -> String {
    let output = nqueens(arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn complaint(arguments: &[&str]) -> String {
    let output = nqueens(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn solve_writes_every_format() {
    let cases = [
        ("rows", "OQOO\nOOOQ\nQOOO\nOOQO\n\nOOQO\nQOOO\nOOOQ\nOQOO\n"),
        ("squares", "b4 d3 a2 c1\nc4 a3 d2 b1\n"),
        ("columns", "1 3 0 2\n2 0 3 1\n"),
        ("FEN", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n"),
        ("csv", "solution,rank 4,rank 3,rank 2,rank 1\n1,b4,d3,a2,c1\n2,c4,a3,d2,b1\n"),
    ];
    for (format, expected) in cases {
        assert_eq!(output(&["solve", "4", "--format", format]), expected);
    }
}

#[test]
fn column_order_changes_the_order_and_keeps_the_pins() {
    assert_eq!(output(&["solve", "4", "--order", "columns", "--format", "squares"]), "c4 a3 d2 b1\nb4 d3 a2 c1\n");
    assert_eq!(output(&["solve", "4", "--order", "columns", "--queens", "b4", "--format", "squares"]), "b4 d3 a2 c1\n");
    assert!(complaint(&["solve", "4", "--order", "columns", "--queens", "b4 c4"]).contains("b4 and c4 attack"));
}

#[test]
fn unique_keeps_the_first_of_each_family() {
    assert_eq!(output(&["solve", "5", "--unique", "--format", "columns"]), "0 2 4 1 3\n1 4 2 0 3\n");
}

#[test]
fn leetcode_is_one_json_array_even_when_empty() {
    let boards =
        |n| -> Vec<Vec<String>> { serde_json::from_str(&output(&["solve", n, "--format", "leetcode"])).unwrap() };
    let expected = [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]];
    assert_eq!(boards("4"), expected);
    assert!(boards("3").is_empty());
}

#[test]
fn the_default_draws_boards_and_counts_them() {
    let expected = "\
Solution 1
4 · ♕ · ·
3 · · · ♕
2 ♕ · · ·
1 · · ♕ ·
  a b c d

1 solution, and there may be more
";
    assert_eq!(output(&["solve", "4", "--limit", "1"]), expected);
    assert!(output(&["solve", "8"]).ends_with("\n92 solutions\n"));
    assert!(output(&["solve", "4", "--limit", "5"]).ends_with("\n2 solutions\n"));
    assert_eq!(output(&["solve", "3"]), "0 solutions\n");
}

#[test]
fn pinned_queens_narrow_the_list() {
    assert_eq!(
        output(&["solve", "8", "--queens", "B4, d5", "--format", "squares"]),
        "e8 a7 h6 d5 b4 g3 c2 f1\ne8 g7 a6 d5 b4 h3 f2 c1\n"
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for n in ["0", "-1", "33", "four", ""] {
        assert!(complaint(&["solve", n]).contains("from 1 to 32"));
    }
    assert!(complaint(&["solve", "4", "--queens", "e1"]).contains("“e1” is not a square"));
    assert!(complaint(&["solve", "4", "--queens", "a1 d4"]).contains("d4 and a1 attack"));
    assert!(complaint(&["solve", "4", "--format", "xml"]).contains("leetcode"));
    assert!(complaint(&["solve", "4", "--limit", "-1"]).contains("0 or more"));
}

#[test]
fn solve_streams_and_ends_quietly_on_a_closed_pipe() {
    // Listing all of n = 20 would take days.
    let mut child =
        nqueens(&["solve", "20", "--format", "columns"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("0 2 4 1 3 "));
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success());
    assert!(ending.stderr.is_empty());
}

#[test]
fn figure_takes_the_settings_as_options() {
    let draw = |settings: &str| {
        let arguments: Vec<_> = settings.split(' ').chain(["--output", "-"]).collect();
        output(&[&["figure"], &arguments[..]].concat())
    };
    let still = draw("--n 4 --step 31 --theme dark");
    assert!(still.contains("queens on b4, d3, a2 and c1") && still.contains("Solution 1"));
    assert!(!still.contains("@keyframes"));
    assert!(!draw("--n 4 --step 31 --no-captions").contains("Solution 1"));
    assert!(draw("--n 4 --to 9 --loop").contains("infinite"));
    assert!(draw("--n 4 --to 9 --loop false").contains("forwards"));
    assert!(draw("--n 4 --queens a4,c2 --locked --panels none").contains("queens on a4 and c2"));
}

#[test]
fn figure_refuses_what_it_cannot_draw_and_writes_nothing() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (settings, file, cause) in [
        (["--n", "-1"], "refused.svg", "from 1 to 32"),
        (["--to", "500"], "refused.svg", "at most 500 frames"),
        (["--n", "4"], "refused.jpg", "does not end in .svg"),
        (["--n", "4"], "no-folder/refused.svg", "cannot write"),
    ] {
        let path = folder.join(file);
        let arguments = ["figure", settings[0], settings[1], "--output", path.to_str().unwrap()];
        assert!(complaint(&arguments).contains(cause), "{cause}");
        assert!(!path.exists());
    }
}

#[test]
fn count_prints_the_total_and_the_unique_solutions() {
    assert_eq!(output(&["count", "8", "--json"]), "{\"n\":8,\"total\":92,\"unique\":12}\n");
    assert!(output(&["count", "5", "--threads", "1"]).starts_with("n = 5: 10 in all, 2 apart"));
    assert!(complaint(&["count", "26"]).contains("from 1 to 25"));
    for shard in ["0/4", "5/4", "4", "1/0"] {
        assert!(complaint(&["count", "8", "--shard", shard]).contains("I from 1 to K"));
    }
}

#[test]
fn shards_add_up_and_are_about_even() {
    let shards = (1..=5).map(|number| -> serde_json::Value {
        let shard = format!("{number}/5");
        serde_json::from_str(&output(&["count", "13", "--json", "--shard", &shard])).unwrap()
    });
    let figures = |shard: serde_json::Value| ["total", "unique"].map(|name| shard[name].as_u64().unwrap());
    let shards: Vec<_> = shards.map(figures).collect();
    assert!(shards.iter().all(|[total, _]| total.abs_diff(73_712 / 5) < 3000), "{shards:?}");
    assert_eq!([0, 1].map(|at| shards.iter().map(|shard| shard[at]).sum::<u64>()), [73_712, 9233]);
}

/// The exit status, and all that was printed.
fn check(flags: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = nqueens(&[&["check"], flags].concat());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn check_says_by_its_status_what_it_found() {
    let cases = [
        ("1 3 0 2", &[][..], 0, "The board is a solution"),
        ("1 3 0 2", &["--all"], 1, "Missing: c4 a3 d2 b1"),
        ("2413\n3142", &["--all"], 0, "No solution is missing"),
        ("1 3 0 2\n1 3 0 2", &[], 1, "it repeats board 1"),
        ("[0,1,2,3]", &[], 1, "a4 attacks b3"),
        (".Q..\n...Q\nQ..\n..Q.", &[], 2, "line 3 has a row of 3"),
        ("", &[], 2, "the input is empty"),
    ];
    for (text, flags, status, words) in cases {
        let (got, printed) = check(flags, text.as_bytes());
        assert!(got == status && printed.contains(words), "{text}: {got} {printed}");
    }
    let utf16: Vec<_> = "\u{feff}2413\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(&[], &utf16).0, 0);
    assert!(complaint(&["check", "no-such-file"]).contains("cannot read no-such-file"));
}

/// Each case lists the statuses that are right, and may give the cause that must be named, or `null` for none.
#[test]
fn check_gives_each_recorded_text_its_verdict() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(include_str!("data/verdicts.json")).unwrap();
    for case in cases {
        let flags = case["args"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        let (status, printed) =
            check(&Vec::from_iter(flags.chain(["--json"])), case["text"].as_str().unwrap().as_bytes());
        assert!(case["exit"].as_array().unwrap().contains(&status.into()), "{}: {printed}", case["name"]);
        if let Ok(verdict) = serde_json::from_str::<serde_json::Value>(&printed) {
            assert_eq!(verdict["outcome"], ["right", "wrong"][status as usize]);
            assert!(
                case.get("cause").is_none_or(|cause| verdict["causes"][0]["id"] == *cause),
                "{}: {printed}",
                case["name"]
            );
        }
    }
}

#[test]
fn check_prints_json_and_follows_its_switches() {
    let (_, printed) = check(&["--json", "--base", "1", "--flip"], b"1 3 1 2");
    let verdict: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let board = serde_json::json!({
        "queens": ["b4", "a3", "c2", "a1"], "valid": false, "clashes": [["b4", "a3"], ["a3", "a1"]], "duplicateOf": null, "line": 1,
    });
    assert_eq!((&verdict["boards"][0], &verdict["n"], &verdict["missing"]), (&board, &4.into(), &2.into()));
}

#[test]
fn each_complete_method_prints_every_solution() {
    for method in ["brute-force", "backtracking", "forward-checking"] {
        assert_eq!(check(&["--all"], output(&["solve", "7", "--method", method]).as_bytes()).0, 0);
    }
}

#[test]
fn a_seed_gives_the_same_run_as_it_does_in_a_browser() {
    let runs: Vec<serde_json::Value> = serde_json::from_str(include_str!("data/seeded-runs.json")).unwrap();
    for run in runs {
        let mut line = String::from("solve --format squares");
        for (name, value) in run["settings"].as_object().unwrap() {
            let flag = if name == "n" { String::new() } else { format!(" --{name}") };
            line += &format!("{flag} {}", value.as_str().unwrap());
        }
        assert_eq!(run["queens"], output(&Vec::from_iter(line.split(' '))).trim(), "{line}");
    }
}

#[test]
fn a_start_is_repaired_or_its_fault_is_named() {
    let solve = |start| {
        nqueens(&["solve", "4", "--method", "hill-climbing", "--format", "squares", "--start", start]).output().unwrap()
    };
    assert_eq!(solve("A4, d3; a2 c1").stdout, b"b4 d3 a2 c1\n");
    let refused = solve("a4 a3 b3 c1");
    assert!(
        refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("row 2 from the top")
    );
}

#[test]
fn min_conflicts_prints_one_solution_and_never_says_there_is_none() {
    let solve = |more: &[&str]| nqueens(&[&["solve", "--method", "min-conflicts"], more].concat()).output().unwrap();
    assert_eq!(solve(&["5000", "--format", "columns"]).stdout.split(|&byte| byte == b' ').count(), 5000);
    assert_eq!(solve(&["5000"]).status.code(), Some(2));
    assert_eq!(solve(&["10000001", "--format", "columns"]).status.code(), Some(2));
    let hopeless = solve(&["3"]);
    assert!(hopeless.stdout.is_empty() && String::from_utf8_lossy(&hopeless.stderr).contains("gave up"));
}

#[test]
fn figure_writes_each_format_with_its_description() {
    for (extension, start) in [("png", &b"\x89PNG"[..]), ("gif", b"GIF89a"), ("pdf", b"%PDF")] {
        let path = format!("{}/tree.{extension}", env!("CARGO_TARGET_TMPDIR"));
        output(&["figure", "--n", "4", "--view", "tree", "--width", "700", "--output", &path]);
        let bytes = std::fs::read(path).unwrap();
        assert!(bytes.starts_with(start), "{extension}");
        assert!(String::from_utf8_lossy(&bytes).contains("The whole search tree for"), "{extension}");
        match extension {
            "png" => assert_eq!(bytes[16..20], 700_u32.to_be_bytes()),
            "gif" => assert_eq!(bytes[6..8], 700_u16.to_le_bytes()),
            _ => {}
        }
    }
    assert!(
        complaint(&["figure", "--n", "6", "--view", "tree", "--width", "200", "--output", "-"])
            .contains("Make it wider")
    );
    assert!(complaint(&["figure", "--width", "9000", "--output", "-"]).contains("120 to 4000"));
}

#[test]
#[cfg(unix)]
fn a_figure_that_cannot_be_written_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.svg"), "an earlier figure").unwrap();
    for name in ["old.svg", "new.svg"] {
        // A limit on the size of files fails the write part-way, as a full disk does.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" figure --output "$1""#;
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_nqueens"), name];
        let failed = Command::new("sh").args(arguments).current_dir(&folder).output().unwrap();
        assert_eq!(failed.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&failed.stderr).contains(&format!("cannot write {name}")));
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("old.svg")).unwrap(), "an earlier figure");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_figure_keeps_the_link_and_the_permissions_of_the_file_that_it_replaces() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = tempfile::tempdir().unwrap();
    let [old, link, new] = ["old.svg", "link.svg", "new.svg"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&old, "an earlier figure").unwrap();
    let usual_mode = mode(&old);
    fs::set_permissions(&old, fs::Permissions::from_mode(0o604)).unwrap();
    std::os::unix::fs::symlink("old.svg", &link).unwrap();
    for name in ["link.svg", "new.svg"] {
        assert!(nqueens(&["figure", "--output", name]).current_dir(&folder).status().unwrap().success());
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&old).unwrap(), output(&["figure", "--output", "/dev/stdout"]));
    assert_eq!((mode(&old), mode(&new)), (0o604, usual_mode));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_error_causes_no_panic() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let status = std::process::Command::new(env!("CARGO_BIN_EXE_nqueens")).args(["solve", "33"]).stderr(full).status();
    assert_eq!(status.unwrap().code(), Some(2));
}

#[test]
fn a_figure_speaks_the_language_that_is_asked_for() {
    let figure = |lang| {
        let arguments = ["figure", "--n", "4", "--step", "2", "--lang", lang, "--output", "-"];
        String::from_utf8(
            std::process::Command::new(env!("CARGO_BIN_EXE_nqueens")).args(arguments).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(figure("es-MX").contains("xml:lang=\"es\"") && figure("es-MX").contains("columna"));
    assert!(figure("zh").contains("攻击"));
    assert_eq!(figure("tlh"), figure("en"));
}

/// What a command that succeeds says on standard error.
fn warnings(arguments: &[&str], input: &str) -> String {
    let mut child =
        nqueens(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && !output.stdout.is_empty(), "{arguments:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_flag_that_does_not_apply_is_named_and_the_command_still_works() {
    let log = "place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n";
    for (line, input, name) in [
        ("figure --n 4 --view gallery --method forward-checking --output -", "", "“method”"),
        ("solve 4 --pick in-order", "", "--pick"),
        ("figure --n 4 --view gallery --from 3 --output -", "", "“from”"),
        ("solve 4 --seed 1", "", "--seed"),
        ("solve 8 --method min-conflicts --unique", "", "--unique"),
        ("solve 99 --method min-conflicts --format columns --order columns", "", "--order"),
        ("check --n 4 --flip", log, "--flip"),
        ("check --n 4 --transpose", log, "--transpose"),
        ("check --base 1", ".Q..\n...Q\nQ...\n..Q.\n", "--base"),
    ] {
        let told = warnings(&Vec::from_iter(line.split(' ')), input);
        assert!(told.starts_with("warning: ") && told.contains(name) && told.lines().count() == 1, "{line}: {told}");
    }
    assert_eq!(warnings(&["solve", "8", "--method", "min-conflicts", "--seed", "3"], ""), "");
    assert_eq!(warnings(&["check", "--flip", "--transpose", "--base", "0"], "1 3 0 2"), "");
    assert_eq!(warnings(&["check", "--n", "4", "--base", "0"], log), "");
}

#[test]
fn the_figures_in_the_docs_raise_no_warning() {
    let pages =
        [include_str!("../docs/figures.md"), include_str!("../docs/embedding.md"), include_str!("../README.md")];
    for line in pages.concat().lines().filter_map(|line| line.strip_prefix("nqueens figure --")) {
        let script = format!("\"$0\" figure --{line}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_nqueens")]).current_dir(env!("CARGO_TARGET_TMPDIR"));
        assert_eq!(String::from_utf8(shell.output().unwrap().stderr).unwrap(), "", "{line}");
    }
}
