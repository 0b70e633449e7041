//! Runs the commands that the docs show.
#![cfg(test)]

use std::{env, fs, path::Path, process::Command};

/// Runs a line in a scratch folder, with `nqueens` on the path.
fn shell(line: &str) -> std::process::Output {
    let folder = Path::new(env!("CARGO_BIN_EXE_nqueens")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap()
}

#[test]
fn the_commands_print_what_the_docs_show() {
    let pages =
        [include_str!("../README.md"), include_str!("../docs/command-line.md"), include_str!("../docs/embedding.md")]
            .concat();
    let sessions = pages.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let shown: Vec<_> =
        sessions.flat_map(|session| session.split("$ ")).filter(|command| command.contains("nqueens ")).collect();
    assert!(shown.len() > 3);
    for command in shown {
        let (line, expected) = command.split_once('\n').unwrap();
        assert_eq!(String::from_utf8(shell(line).stdout).unwrap(), expected, "{line}");
    }
    for line in pages.lines().filter(|line| line.starts_with("nqueens figure --")) {
        assert!(shell(line).status.success(), "{line}");
    }
}

#[test]
fn each_figure_in_the_docs_is_what_its_line_makes() {
    let lines =
        Vec::from_iter(include_str!("../docs/figures.md").lines().filter(|line| line.starts_with("nqueens figure")));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/figures");
    assert_eq!(lines.len(), fs::read_dir(&folder).unwrap().count());
    for line in lines {
        let (command, name) = line.rsplit_once(' ').unwrap();
        let is_same = shell(&format!("{command} -")).stdout == fs::read(folder.join(name)).unwrap();
        assert!(is_same, "In docs/figures, run: {line}");
    }
}
