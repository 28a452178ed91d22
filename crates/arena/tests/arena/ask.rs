use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread;

use crate::{arena, text};

const QUESTION: &str = r#"{"ask":"legal","game":"misere","moves":["A1","A2","B1","B2","C1"]}"#;
const ANSWER: &str = r#"{"legal":[],"outcome":"second"}"#;

fn start() -> Child {
    arena("ask")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn answers_to(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut child = start();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    let writer = thread::spawn(move || stdin.write_all(&input).unwrap());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).lines().map(String::from).collect()
}

#[test]
fn each_answer_comes_before_the_next_question_is_asked() {
    let mut child = start();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{QUESTION}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), ANSWER);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn no_questions_get_no_answers() {
    assert_eq!(answers_to(""), [""; 0]);
}

#[test]
fn line_endings_blank_lines_and_byte_order_marks_make_no_difference() {
    let input = format!("\u{feff}{QUESTION}\r\n\r\n \t\n\u{feff}{QUESTION}\r{QUESTION}\u{1a}");
    assert_eq!(answers_to(input), [ANSWER; 3]);
}

#[test]
fn utf_16_with_its_mark_reads_as_utf_8_does() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        // One byte of U+010A is a line feed.
        let input = format!("\u{feff}{QUESTION}\r\n\u{10a}\r\n{QUESTION}\r\n");
        let answers = answers_to(input.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
        assert_eq!(answers, answers_to(input));
        assert_eq!((answers.len(), answers[2].as_str()), (3, ANSWER));
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_an_answer() {
    let deep = format!("{{\"moves\":{}", "[".repeat(100_000));
    for bad in [b"\xff", b"\xff{}" as &[u8], b"caf\xe9", b"\0", b"{", b"[]", deep.as_bytes()] {
        let answers = answers_to([bad, b"\n", QUESTION.as_bytes()].concat());
        assert!(answers[0].starts_with(r#"{"error":""#), "{answers:?}");
        assert_eq!(answers[1..], [ANSWER]);
    }
}

#[test]
fn a_line_of_one_megabyte_is_read_and_a_longer_one_refused() {
    let padded = |length: usize| format!("{}{QUESTION}\n", " ".repeat(length - QUESTION.len()));
    assert_eq!(
        answers_to([padded(1_000_000), padded(1_000_001), padded(100)].concat()),
        [ANSWER, r#"{"error":"the line is longer than 1 MB"}"#, ANSWER]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_line_is_not_held_in_memory() {
    let mut child = start();
    let stdin = child.stdin.as_mut().unwrap();
    let megabyte = vec![b'x'; 1 << 20];
    (0..32).for_each(|_| stdin.write_all(&megabyte).unwrap());
    writeln!(stdin, "\n{QUESTION}").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(answers.nth(1).unwrap().unwrap(), ANSWER);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u32>().unwrap() < 20_000, "{peak} kB");
    child.wait().unwrap();
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start();
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{QUESTION}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
