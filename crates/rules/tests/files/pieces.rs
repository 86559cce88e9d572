//! Files with veils, gates, keys, sockets and pearls.

use katabasis_rules::{
    cave::{Cave, CaveFile, prove},
    level,
    space::Direction,
};

use crate::samples::{edit, read};

const WEIR: &str = r#"(
    name: "weir",
    size: (14, 14, 24, 12),
    start: (6, 1, 5, 5),
    pearls: [(5, 10, 3, 3)],        // least corners
    shapes: [
        Air(Box(from: (1, 1, 1, 1), to: (13, 13, 23, 11))),
        Veil(["+y", "-w"], Box(from: (1, 9, 1, 1), to: (13, 10, 13, 11))),
        Gate(Sun, Box(from: (1, 1, 13, 1), to: (13, 13, 14, 11))),
        Socket(Sun, Box(from: (1, 10, 1, 1), to: (2, 13, 13, 11))),
        Key(Moon, Box(from: (10, 1, 20, 8), to: (11, 2, 21, 9))),
        Gate(Moon, Box(from: (5, 10, 19, 4), to: (8, 13, 23, 7))),
        Crystal(Box(from: (6, 12, 22, 5), to: (7, 13, 23, 6))),
    ],
    par: 2,
)"#;
const PEARLS: &str = "[(5, 10, 3, 3)]";
const UPS: &str = r#"["+y", "-w"]"#;

fn with_claims() -> String {
    let claims =
        "par_if: [(NeverOpens(Moon), Impossible), (VeilsAlwaysSolid, 2), (VeilsNeverSolid, 3)]";
    edit(WEIR, "par: 2", claims)
}

/// Each row is clean text, what is typed for it, and part of the message.
fn assert_refused(rows: &[(&str, &str, &str)]) {
    for &(clean, typed, expected) in rows {
        let message = match read(&edit(WEIR, clean, typed)) {
            Ok(level) => level.build().expect_err(typed).to_string(),
            Err(error) => error.to_string(),
        };
        assert!(message.contains(expected), "{typed}: {message}");
    }
}

#[test]
fn the_weir_has_a_par_of_two() {
    let file: CaveFile = level::parse(WEIR).unwrap();
    let proof = prove(&Cave::build(&file).unwrap());
    assert_eq!((proof.par, proof.check(&file)), (Some(2), vec![]));
}

#[test]
fn pieces_and_their_claims_survive_being_written() {
    let file: CaveFile = level::parse(&with_claims()).unwrap();
    let text = file.to_ron();
    assert_eq!(level::parse(&text), Ok(file));
    for line in WEIR.lines().filter(|line| line.contains("Box")) {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn lenient_spellings_read_the_same() {
    let sample = with_claims();
    let clean = read(&sample).unwrap();
    for (clean_text, typed) in [
        ("Veil(", "veil("),
        ("Gate(Sun", "GATE(SUN"),
        ("Socket(Sun", "socket(sun"),
        ("Key(Moon", "key(moon"),
        ("pearls", "Pearls"),
        ("NeverOpens(Moon", "neveropens(moon"),
        ("VeilsNeverSolid", "veilsneversolid"),
        (PEARLS, "((5, 10, 3, 3))"),
        (PEARLS, "[[5, 10, 3, 3]]"),
        (UPS, r#"("+y", "-w")"#),
        (UPS, r#"["+Y", "-W"]"#),
        (UPS, r#"["y", "−w"]"#),
        (UPS, r#"[“+y”, “–w”]"#),
        (UPS, r#"["-w", "+y", "+y",]"#),
    ] {
        assert_eq!(read(&edit(&sample, clean_text, typed)).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_mistyped_piece_is_explained() {
    let listed = format!("{UPS}, ");
    let usage = r#"`Veil` needs a list of ups and a form, like `Veil(["+y", "-w"], "#;
    assert_refused(&[
        ("Gate(Sun", "Gate(Comet", "line 9, column 14: there is no `Comet` here: type one of Sun,"),
        ("Gate(Sun", "Gate(Son", "did you mean `Sun`?"),
        ("Gate(Sun", "Gate(\"Sun\"", "`Gate` needs a sign and a form, like `Gate(Sun, "),
        ("Gate(Sun, ", "Gate(", "a sign is missing: `Gate` needs a sign and"),
        ("Key(Moon, ", "Key(", "a sign is missing: `Key` needs a sign and"),
        ("Gate(Sun, ", "Pearl(", "a pearl is not a shape: `pearls` needs"),
        ("Gate(Sun, ", "Gate(Sun ", "a comma is missing"),
        ("Gate(Sun", "Door(Sun", "type one of Air, Rock, Crystal, Veil, Gate, Key, Socket"),
        (
            UPS,
            r#"["+y", "down"]"#,
            "`\"down\"` does not fit here: expected one of +x -x +y -y +z -z +w -w",
        ),
        (UPS, r#"["+y, -w"]"#, "expected one of +x"),
        (&listed, "", usage),
        (UPS, r#""+y""#, usage),
        (UPS, "[+y, -w]", usage),
        (UPS, "[y]", usage),
        (UPS, "Sun", usage),
        (PEARLS, "(5, 10, 3, 3)", "`pearls` needs a list of places"),
        (PEARLS, "[(5, 10, 3)]", "too few numbers"),
        ("pearls", "pearl", "did you mean `pearls`?"),
    ]);
}

#[test]
fn a_misplaced_pearl_or_start_is_refused_with_its_place() {
    assert_refused(&[
        (
            PEARLS,
            "[(5, 10, 3, 3), (5, 12, 3, 3)]",
            "pearl 2 (2×2×2×2 voxels) is in rock at (5, 13, 3, 3)",
        ),
        (
            PEARLS,
            "[(5, 10, 3, 11)]",
            "pearl 1: w is 11, which puts the pearl (2×2×2×2 voxels) outside",
        ),
        (PEARLS, "[(-1, 10, 3, 3)]", "pearl 1: x is -1"),
        (PEARLS, "[(5, 2147483647, 3, 3)]", "pearl 1: y is 2147483647"),
        ("(6, 1, 5, 5)", "(6, 7, 5, 5)", "is in a solid Veil at (6, 9, 5, 5)"),
        ("(6, 1, 5, 5)", "(6, 1, 12, 5)", "is in a solid Gate at (6, 1, 13, 5)"),
    ]);
}

#[test]
fn a_file_past_a_limit_is_told_the_limit() {
    let five = format!("[{}]", "(5, 10, 3, 3),".repeat(5));
    let veil = |bits: u32| {
        let ups = Direction::ALL.iter().filter(|up| bits >> up.index() & 1 == 1);
        let ups = Vec::from_iter(ups.map(ToString::to_string));
        format!("Veil({ups:?}, Box(from: (0, 0, 0, 0), to: (1, 1, 1, 1))),")
    };
    let veils = |count| format!("shapes: [{}", String::from_iter((1..=count).map(veil)));
    assert!(read(&edit(WEIR, "shapes: [", &veils(31))).unwrap().build().is_ok());
    assert_refused(&[
        (PEARLS, &five, "there are 5 pearls, over the limit of 4"),
        ("shapes: [", &veils(32), "33 different lists of ups, over the limit of 32"),
        (
            PEARLS,
            "[(5, 10, 3, 3), (2, 2, 16, 2), (9, 3, 20, 7), (6, 4, 8, 5)]",
            "too many arrangements, over the limit of 4096",
        ),
    ]);
}
