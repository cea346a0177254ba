//! A plain contest solution that shares no code with the crate. Its arguments name the bugs it has.
//! `tests/stress.rs` compiles it.

use std::collections::HashSet;
use std::io::Read;

type Board = [[u8; 7]; 5];

struct Solution {
    bugs: Vec<String>,
    line: Vec<(usize, usize, isize)>,
    seen: HashSet<Board>,
}

impl Solution {
    fn has(&self, bug: &str) -> bool {
        self.bugs.iter().any(|own| own == bug)
    }

    fn clear(&self, board: &mut Board) -> bool {
        let mut marked = Vec::new();
        for (dx, dy) in [(1, 0), (0, 1)] {
            for (x, y) in (0..5 - 2 * dx).flat_map(|x| (0..7 - 2 * dy).map(move |y| (x, y))) {
                if y == 6 && self.has("top-run") {
                    continue;
                }
                let run = [0, 1, 2].map(|i| (x + i * dx, y + i * dy));
                if board[x][y] != 0 && run.iter().all(|&(a, b)| board[a][b] == board[x][y]) {
                    marked.extend(run);
                }
            }
            if dy == 1 || self.has("cross") {
                marked.iter().for_each(|&(x, y)| board[x][y] = 0);
            }
        }
        !marked.is_empty()
    }

    fn search(&mut self, board: Board, left: u8) -> bool {
        let empty = board == Board::default();
        if left == 0 || empty {
            return empty && (left == 0 || self.has("early"));
        }
        let count = |colour| board.iter().flatten().filter(|&&own| own == colour).count();
        if (1..=10).any(|colour| matches!(count(colour), 1 | 2)) {
            return false;
        }
        if self.has("seen") && !self.seen.insert(board) {
            return false;
        }
        let rows = if self.has("six-rows") { 6 } else { 7 };
        for (x, y) in (0..5).flat_map(|x| (0..rows).map(move |y| (x, y))) {
            for g in if self.has("left-first") { [-1, 1] } else { [1, -1] } {
                let to = usize::wrapping_add_signed(x, g);
                if board[x][y] == 0 || to >= 5 || g < 0 && board[to][y] != 0 {
                    continue;
                }
                if board[x][y] == board[to][y] && self.has("equal") {
                    continue;
                }
                let mut next = board;
                (next[x][y], next[to][y]) = (board[to][y], board[x][y]);
                fall(&mut next);
                while self.clear(&mut next) {
                    fall(&mut next);
                    if self.has("once") {
                        break;
                    }
                }
                self.line.push((x, y, g));
                if self.search(next, left - 1) {
                    return true;
                }
                self.line.pop();
            }
        }
        false
    }
}

fn fall(board: &mut Board) {
    board.iter_mut().for_each(|column| column.sort_by_key(|&colour| colour == 0));
}

fn main() {
    let bugs = std::env::args().skip(1).collect();
    let mut solution = Solution { bugs, line: Vec::new(), seen: HashSet::new() };
    let mut input = String::new();
    if solution.has("files") {
        input = std::fs::read_to_string("mayan.in").unwrap();
    } else {
        std::io::stdin().read_to_string(&mut input).unwrap();
    }
    let modulus = if solution.has("ten") { 10 } else { 100 };
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u8>().unwrap() % modulus);
    let moves = numbers.next().unwrap();
    let mut board = Board::default();
    for column in &mut board {
        let most = if solution.has("seven") { 7 } else { 8 };
        for (y, colour) in numbers.by_ref().take(most).take_while(|&n| n != 0).enumerate() {
            assert!(colour < 10 || !solution.has("crash"), "no room for colour {colour}");
            column[y] = colour;
        }
    }
    let output = if solution.search(board, moves) {
        solution.line.iter().map(|(x, y, g)| format!("{x} {y} {g}\n")).collect()
    } else {
        "-1".to_owned()
    };
    if solution.has("files") {
        println!("chatter that no judge reads");
        std::fs::write("mayan.out", output).unwrap();
    } else {
        print!("{output}");
    }
}
