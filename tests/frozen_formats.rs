//! Texts and links that every later release must read, and write, just as they are here.
//! Add to this file, but change nothing in it.

use mayan::format::{self, Format, Options};
use mayan::rules::Game;

const SAMPLE: &str = r#"{"columns":[[1],[2,1],[2,3,4],[3,1],[2,4,3,4]],"rows":7,"limit":3,"goal":"exact","equalSwaps":true,"verticalSwaps":false}"#;

#[track_caller]
fn as_json(text: &str, game: Option<Game>) -> String {
    let shared = format::parse(text, Options::new(game, None)).unwrap();
    format::write(&shared, Format::Json).unwrap().trim_end().to_owned()
}

#[test]
fn links_of_version_1_open() {
    let replay = format!(
        r#"{{"puzzle":{SAMPLE},"moves":[{{"x":2,"y":1,"dir":"right"}},{{"x":3,"y":1,"dir":"right"}},{{"x":3,"y":0,"dir":"right"}}],"step":2}}"#
    );
    let links = [
        ("1pV9BiBCBiRkQIJkYADXwZ0B", SAMPLE),
        ("https://example.org/mayan/#1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L", &replay),
        (
            "#1pEUAADGGzLs",
            r#"{"columns":[[]],"rows":1,"goal":"shortest","equalSwaps":true,"verticalSwaps":false}"#,
        ),
        (
            "1pnDxlMFElMAAAGAJGis8SAwDi8QoBAAEco5NJ",
            r#"{"puzzle":{"columns":[[10,9],[9,10],[10,9],[],[],[],[],[],[1,2,3,4,5,6,7,8,9,10,1,2]],"rows":12,"limit":99,"goal":"shortest","equalSwaps":false,"verticalSwaps":true},"moves":[{"x":8,"y":11,"dir":"down"},{"x":1,"y":0,"dir":"up"},{"x":8,"y":0,"dir":"left"}]}"#,
        ),
    ];
    for (link, json) in links {
        assert_eq!(as_json(link, None), json);
        assert_eq!(as_json(json, None), json);
    }
}

#[test]
fn contest_text_is_read_and_written() {
    let text = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
    assert_eq!(as_json(text, None), SAMPLE);
    let shared = format::parse(SAMPLE, Options::default()).unwrap();
    assert_eq!(format::write(&shared, Format::Contest).unwrap(), text);
}

#[test]
fn grids_are_read_and_written() {
    let text = "3\n.....\n.....\n.....\n....d\n..d.c\n.acad\nabbcb\n";
    assert_eq!(as_json(text, None), SAMPLE.replace("exact", "shortest"));
    let shared = format::parse(SAMPLE, Options::default()).unwrap();
    assert_eq!(format::write(&shared, Format::Grid).unwrap(), text);
    assert_eq!(
        as_json("  r\n gr g g", None),
        r#"{"columns":[[],[2],[1,1],[],[2],[],[2]],"rows":9,"goal":"shortest","equalSwaps":true,"verticalSwaps":true}"#
    );
}

#[test]
fn stacks_are_read() {
    let json = r#"{"columns":[[1],[1],[],[1],[],[2,3]],"rows":12,"goal":"shortest","equalSwaps":true,"verticalSwaps":false}"#;
    assert_eq!(as_json("3110102", Some(Game::PanelDePon)), json);
    let file = r#"{"Puzzle Sets": [{"Set Name": "A", "Puzzles": [
        {"Puzzle Type": "moves", "Moves": 0, "Stack": "3 110102"},
    ]}]}"#;
    assert_eq!(as_json(file, None), json);
}

#[test]
fn errors_keep_their_codes_and_fields() {
    let errors = [
        ("1pV9BiBCBiRkQIJkYADXwZ0", r#"{"code":"damaged-link"}"#),
        ("1\n1 0\n0", r#"{"code":"too-few-columns","count":2,"width":5,"line":3}"#),
        ("1\n1 0\n11 0", r#"{"code":"bad-colour","value":11,"line":3,"column":1}"#),
        ("a.\n.b", r#"{"code":"floating","cells":[{"x":0,"y":1}]}"#),
        (
            r#"{"columns":[[1],[12]]}"#,
            r#"{"code":"bad-colour","value":12,"field":"columns[1][0]"}"#,
        ),
    ];
    for (text, json) in errors {
        let error = format::parse(text, Options::default()).unwrap_err();
        assert_eq!(serde_json::to_string(&error).unwrap(), json);
    }
}

#[test]
fn a_doubtful_title_is_told_and_a_grid_turns_over() {
    let reading = format::read("Board\naabab\nb", Options::default()).unwrap();
    let format::Content::Board(found) = reading.content else { panic!("not a board") };
    let format::Doubt { line, text, ignored, .. } = found.doubt.unwrap();
    assert_eq!((line, &text[..], ignored), (1, "Board", true));
    let floor_first = format::parse("b....\naabab", Options::default()).unwrap();
    assert_eq!(&found.draft.grid.upside_down(), floor_first.puzzle().board().grid());
}
