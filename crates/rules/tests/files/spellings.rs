use crate::samples::*;

/// `change` applied to all that is not in quotes.
fn outside_text(sample: &str, change: fn(&str) -> String) -> String {
    let part = |(i, part): (usize, &str)| if i % 2 == 0 { change(part) } else { part.into() };
    sample.split('"').enumerate().map(part).collect::<Vec<_>>().join("\"")
}

#[test]
fn a_habit_kept_through_a_whole_file_reads_the_same() {
    let habits: [fn(&str) -> String; _] = [
        str::to_lowercase,
        str::to_uppercase,
        |part| part.replace('(', "[").replace(')', "]"),
        |part| part.replace('[', "(").replace(']', ")"),
        |part| part.replace('\n', " # it's a \"note (\n"),
        |part| part.replace(' ', "\u{a0}"),
        |part| part.replace('-', "−"),
        |part| part.replace("0,", "0.0,").replace("2)", "2.00)").replace("3)", "3.)"),
    ];
    for (sample, title) in [(CAVE, "Cave"), (COURSE, "Course")] {
        let clean = read(sample).unwrap();
        let titled = format!("# Mine\n{title}{sample}");
        for habit in habits {
            for typed in [sample, &titled].map(|text| outside_text(text, habit)) {
                assert_eq!(read(&typed).as_ref(), Ok(&clean), "{typed}");
            }
        }
    }
}

#[test]
fn curly_quotes_serve_for_straight_ones() {
    for sample in [CAVE, COURSE] {
        for line in ["“Mind the gap.”", "„Mind the gap.“", "”Mind the gap.”"] {
            assert_eq!(read(&edit(sample, "\"Mind the gap.\"", line)), Ok(read(sample).unwrap()));
        }
    }
}

#[test]
fn text_is_never_respelt_and_comments_are_never_read() {
    let words = "air [5.0] # 2,5 // Size: /* −1";
    for (typed, expected) in [
        (format!(r#""{words} “b” \"c\" \\""#), format!(r#"{words} “b” "c" \"#)),
        (format!(r##"r#"{words} "c" \"#"##), format!(r#"{words} "c" \"#)),
        (format!("“{words} it’s”"), format!("{words} it’s")),
        (format!("/* \" /* “ */ boat buoys # */ \"{words}\" // \" (\n"), words.into()),
    ] {
        let text = edit(&CAVE.to_lowercase(), "\"nook\"", &typed);
        assert_eq!(read(&text).unwrap().name(), expected);
    }
}

#[test]
fn the_rarer_forms_of_ron_read_even_beside_a_respelt_name() {
    for (clean, typed) in [
        ("(\n", "#![enable(implicit_some)] ("),
        ("size: (20, 16", "r#size: IVec4(0x14, 1_6i32"),
        ("(seed: 7, passes: 2)", "Some(Weather(seed: +7, passes: 0b10))"),
        ("3.5", "35e-1"),
        ("w: Impossible", "w: \"Impossible\""),
    ] {
        let text = edit(CAVE, clean, typed);
        let expected = read(CAVE).unwrap();
        assert_eq!(read(&text).as_ref(), Ok(&expected), "{typed}");
        assert_eq!(read(&edit(&text, "Frost", "frost")), Ok(expected), "{typed}");
    }
}

#[test]
fn hints_and_lights_read_in_a_file_with_other_spellings() {
    let fields = "hints: [\"Look up.\"], lights: [(at: (9, 9, 9, 6), hue: 2)], palette";
    let clean = edit(CAVE, "palette", fields);
    assert_eq!(read(&format!("# Mine\n{clean}")), Ok(read(&clean).unwrap()));
}
