//! The binary, as level makers and scripts use it.

use std::{fs, path::Path, process::Command};

use katabasis::plugins::levels::{LevelId, Link, Progress};
use rules::{level::Level, replay::Replay};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{FORMAT_1, Game};

pub const PORCH: &str = r#"(
    name: "porch",
    size: (24, 20, 24, 14),
    start: (5, 2, 5, 5),
    shapes: [
        Air(Box(from: (2, 2, 2, 2), to: (22, 18, 22, 12))),
        Crystal(Box(from: (5, 14, 21, 6), to: (7, 16, 22, 8))),
    ],
    par: 1,
)"#;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// In `folder`, with no display.
fn katabasis(folder: &Path, arguments: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_katabasis"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn check_proves_every_shipped_level() {
    let ran = katabasis(folder(&[]).path(), "check --json");
    assert_eq!((ran.code, ran.lines().len()), (0, LevelId::all_shipped().count()), "{}", ran.err);
    let kata = ran.lines().into_iter().find(|line| line["name"] == "kata").unwrap();
    assert_eq!(
        [&kata["greedy"], &kata["par"], &kata["par_without_w"]],
        [&json!(1), &json!(1), &Value::Null]
    );
    let course = ran.lines().into_iter().find(|line| line["kind"] == "course").unwrap();
    assert!((course["gm"][1].as_f64().unwrap() - 3.047).abs() < 1e-3);
}

#[test]
fn make_takes_a_lattice_and_pieces_for_a_cave_only() {
    let empty = folder(&[]);
    let made =
        katabasis(empty.path(), "make cave --tier medium --seed 4 --lattice kelvin --pieces");
    let checked = katabasis(folder(&[("made.ron", &made.out)]).path(), "check --json made.ron");
    let line = &checked.lines()[0];
    assert_eq!((checked.code, &line["par"], &line["lattice"]), (0, &json!(2), &json!("kelvin")));
    assert_eq!(line["pieces"], json!(["veil", "key"]));
    let refused = katabasis(empty.path(), "make course --tier fiendish --seed 4");
    assert!(refused.code == 1 && refused.err.contains("for caves only"), "{}", refused.err);
}

#[test]
fn link_and_unlink_give_the_same_level_back() {
    let folder = folder(&[("porch.ron", PORCH)]);
    let query = katabasis(folder.path(), "link porch.ron").out;
    let code = query.strip_prefix("code=").unwrap().strip_suffix('\n').unwrap();
    for given in
        [code.into(), format!("code={code}"), format!("https://example.org/?a=b&code={code}#top")]
    {
        let ran = katabasis(folder.path(), &format!("unlink {given}"));
        assert_eq!(Level::read(ran.out.as_bytes()), Level::read(PORCH.as_bytes()), "{}", ran.err);
    }
    for command in ["unlink", "--code"] {
        let ran = katabasis(folder.path(), &format!("{command} {}", &code[..code.len() - 1]));
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains("cut short"),
            "{}",
            ran.err
        );
    }
    assert!(katabasis(folder.path(), "edit absent.ron").err.contains("absent.ron"));
}

#[test]
fn check_names_every_bad_file_and_still_reports_the_rest() {
    let sealed =
        PORCH.replace("(5, 14, 21, 6), to: (7, 16, 22, 8)", "(0, 0, 0, 0), to: (1, 1, 1, 1)");
    let files = [
        ("caverne-é.ron", PORCH),
        ("false.ron", &PORCH.replace("par: 1", "par: 2")),
        ("misspelt.ron", &PORCH.replace("start", "strat")),
        ("sealed.ron", &sealed),
    ];
    let ran = katabasis(
        folder(&files).path(),
        "check --json false.ron misspelt.ron absent.ron sealed.ron caverne-é.ron",
    );
    assert_eq!(
        (ran.code, Vec::from_iter(ran.lines().iter().map(|line| line["par"].as_u64()))),
        (1, vec![Some(1), None, Some(1)])
    );
    for cause in [
        "false.ron: the file claims par: 2",
        "misspelt.ron: line 4, column 5",
        "absent.ron: ",
        "sealed.ron: the crystal cannot",
    ] {
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_made_level_passes_check() {
    for world in ["cave", "course"] {
        let made = katabasis(folder(&[]).path(), &format!("make {world} --tier HARD --seed 5"));
        assert!(made.out.contains("par:"));
        assert_eq!(katabasis(folder(&[("made.ron", &made.out)]).path(), "check made.ron").code, 0);
    }
}

#[test]
fn bad_options_name_their_cause() {
    let folder = folder(&[("empty.ron", "")]);
    for (arguments, cause) in [
        ("--level nowhere", "there are down, round"),
        ("--tilt 90", "from 0 to 45"),
        ("--boat raft", "triad, catamaran, skiff"),
        ("--tilt 5 empty.ron", "empty.ron: "),
        ("shot --level down --out a.png --size 0x5", "WIDTHxHEIGHT"),
        ("shot --level down --out a.png --at 0,0,0,0", "in rock"),
        ("shot --level down --out nowhere/a.png --size 8x8", "nowhere/a.png: "),
        ("replay empty.ron", "not a replay"),
    ] {
        let ran = katabasis(folder.path(), arguments);
        assert!(
            ran.code != 0 && ran.err.contains(cause) && !ran.err.contains("panicked"),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn shot_and_bench_need_no_window() {
    let folder = folder(&[("porch.ron", PORCH)]);
    assert_eq!(
        katabasis(folder.path(), "shot --course into-w --time 5 --size 75x50 --out a.png").code,
        0
    );
    assert_eq!(image::image_dimensions(folder.path().join("a.png")).unwrap(), (75, 50));
    let line =
        &katabasis(folder.path(), "bench porch.ron --size 96x54 --views 2 --json").lines()[0];
    assert_eq!([&line["kind"], &line["name"]], ["cave", "porch"]);
    assert!(
        ["tuned_ms", "plain_ms", "full_ms", "differing"].iter().all(|key| line[key].is_f64())
            && line["adapter"].is_string()
    );
}

#[test]
fn replay_proves_a_run_and_refuses_a_damaged_one_or_a_changed_level() {
    let level = LevelId::read(PORCH.as_bytes()).unwrap();
    let mut game = Game::launch(Link::default().launch(Some(level)).unwrap());
    game.win();
    let replay =
        game.get::<Progress>().best(&game.session().key()).unwrap().replay.clone().unwrap();
    // Replays were once written without their level.
    let bare = Replay { level_code: None, ..Replay::read(replay.as_bytes()).unwrap() }.to_text();
    let files = [
        ("run.replay", replay.as_str()),
        ("bare.replay", &bare),
        ("cut.replay", &replay[..replay.len() - 9]),
        ("porch.ron", PORCH),
        ("changed.ron", &PORCH.replace("(22, 18", "(21, 18")),
    ];
    let folder = folder(&files);
    let time = rules::Ticks(game.run().ticks());
    for arguments in ["run.replay", "bare.replay porch.ron"] {
        let ran = katabasis(folder.path(), &format!("replay {arguments}"));
        assert_eq!(ran.out, format!("porch: won in {time} s with 1 flip\n"));
    }
    let line = json!({ "name": "porch", "seconds": time.seconds(), "flips": 1, "guided": false });
    assert_eq!(
        katabasis(folder.path(), "replay run.replay porch.ron --json").out,
        format!("{line}\n")
    );
    for (arguments, cause) in [
        ("cut.replay porch.ron", "damaged"),
        ("run.replay changed.ron", "has changed"),
        ("bare.replay", "\"porch\""),
    ] {
        let ran = katabasis(folder.path(), &format!("replay {arguments}"));
        assert!(ran.code == 1 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn replay_gives_a_race_as_json() {
    let save: Value = serde_json::from_str(FORMAT_1).unwrap();
    let replay = save["progress"]["bests"]["course=cast-off"]["replay"].as_str().unwrap();
    let ran = katabasis(folder(&[("run.replay", replay)]).path(), "replay run.replay --json");
    let seconds = rules::Ticks(1342).seconds();
    assert_eq!(
        ran.lines(),
        [
            json!({ "name": "cast-off", "seconds": seconds, "boat": "triad", "capsizes": 0, "medal": "gold" })
        ]
    );
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let folder = folder(&[("porch.ron", PORCH)]);
    for (file, code) in [("porch.ron", 0), ("absent.ron", 1)] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_katabasis"));
        command.args(["check", file]).current_dir(&folder);
        let status = command.stderr(closed.try_clone().unwrap()).stdout(closed).status();
        assert_eq!(status.unwrap().code(), Some(code));
    }
}

/// On Linux the dialog is zenity's, so a script of that name can stand in for it.
#[cfg(target_os = "linux")]
#[test]
fn a_fatal_error_after_a_double_click_is_shown_in_a_dialog() {
    let folder = folder(&[("zenity", "#!/bin/sh\necho \"$@\" > shown")]);
    // In another process, so that no thread of this one can hold the script open as it is run.
    let install = ["-m", "755", "zenity", "bin/zenity", "-D"];
    assert!(Command::new("install").args(install).current_dir(&folder).status().unwrap().success());
    let mut command = Command::new(env!("CARGO_BIN_EXE_katabasis"));
    command.current_dir(&folder).env_clear().env("HOME", folder.path());
    let ran = command.env("PATH", folder.path().join("bin")).output().unwrap();
    let shown = fs::read_to_string(folder.path().join("shown")).unwrap();
    assert!(!ran.status.success() && shown.contains("No window could be opened"), "{shown}");
}

#[test]
fn check_gives_a_route_or_the_nearest_approach_and_every_false_claim() {
    let sealed =
        PORCH.replace("Crystal(", "Rock(Box(from: (0, 0, 19, 0), to: (24, 20, 21, 14))), Crystal(");
    let liar = PORCH.replace("par: 1,", "par: 2, traps: 5, walkable_in_slice: true,");
    let folder = folder(&[("porch.ron", PORCH), ("sealed.ron", &sealed), ("liar.ron", &liar)]);
    let run = |arguments| katabasis(folder.path(), arguments);

    let route = &run("check porch.ron --route --json").lines()[0]["route"];
    assert_eq!((route.as_array().unwrap().len(), &route[0]["up"]), (1, &json!("-z")));
    let place = route[0]["at"].to_string().replace(',', ", ");
    let line = format!("1. at ({}), flip onto the +z wall", place.trim_matches(['[', ']']));
    assert!(run("check porch.ron --route").out.contains(&line), "{line}");
    assert_eq!(run("check porch.ron --json").lines()[0].get("route"), None);

    let sealed = run("check sealed.ron --route");
    assert!(sealed.code == 1 && sealed.out.contains("nearest: 2.0 voxels"), "{}", sealed.out);
    assert_eq!(run("check liar.ron").err.matches("liar.ron: the file claims").count(), 3);
}
