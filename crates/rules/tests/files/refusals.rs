use katabasis_rules::level::Level;

#[test]
fn an_unsound_course_is_refused_with_its_cause_and_place() {
    let island = |fields: &str| format!("buoys: [(0, 0, 0)], islands: [({fields})]");
    let buoy_and = |field: &str| format!("buoys: [(0, 0, 0)], {field}");
    let islands = "(at: (0, 40, 0), radius: 5, height: 1),".repeat(17);
    for (fields, expected) in [
        ("buoys: []".to_owned(), "no buoys"),
        (format!("buoys: [{}]", "(0, 0, 0),".repeat(33)), "33 buoys, over the limit of 32"),
        (buoy_and(&format!("islands: [{islands}]")), "17 islands, over the limit of 16"),
        ("buoys: [(0, 0, 0), (20, NaN, 0)]".to_owned(), "buoy 2 has right = NaN"),
        ("buoys: [(0, 0, -inf)]".to_owned(), "buoy 1 has ana = -inf"),
        ("buoys: [(1e300, 0, 0)]".to_owned(), "buoy 1 has ahead = 1e300"),
        ("buoys: [(95, 0, 0)]".to_owned(), "buoy 1 is on land"),
        ("buoys: [(0, 0, 35)]".to_owned(), "buoy 1 is too near the shore"),
        ("buoys: [(0, 0, 0), (20, 0, 0), (0, 6, 8)]".to_owned(), "buoy 3 is too close to buoy 1"),
        ("buoys: [(-58, 0, 0)]".to_owned(), "buoy 1 is too close to the start"),
        (island("at: (0, 0, 0), radius: 9, height: 3"), "buoy 1 is on land"),
        (island("at: (0, 0, 0), radius: 9, height: -1"), "buoy 1 is in only"),
        (island("at: (-60, 0, 0), radius: 9, height: 3"), "the start is on land"),
        (island("at: (30, 0, 0), radius: 1e9, height: 3"), "island 1 has radius"),
        (island("at: (30, 0, 0), radius: 0, height: 3"), "island 1 has radius"),
        (island("at: (30, 0, 0), radius: 9, height: NaN"), "island 1 has height"),
        (buoy_and("start_speed: 6.5"), "start_speed = 6.5, which must be a number from 0 to 6"),
        (buoy_and(&format!("line: {:?}", "é".repeat(401))), "401 characters in its line"),
        (buoy_and("hour: 25"), "hour = 25"),
        (buoy_and("par: NaN"), "par = NaN"),
        (buoy_and("difficulty: -1"), "difficulty = -1"),
    ] {
        let text = format!("(name: \"x\", boat: Triad, start: (-60, 0, 0), {fields})");
        let message = Level::read(text.as_bytes()).unwrap().build().unwrap_err().to_string();
        assert!(message.contains(expected), "{fields}: {message}");
    }
}
