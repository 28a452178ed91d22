//! An analysis as a short text, in the sections of a game's code (`docs/formats.md`).

use quadrille_engine::{Arrangement, Record, Seat, Setup};
use quadrille_table::{BadLink, Sections, Token, Transcript};
use serde::{Serialize, Serializer};

use crate::analysis::Analysis;

const ARRANGEMENT: usize = 5;
const TREE: usize = 6;
const FIRST_IS_O: usize = 7;

impl Analysis {
    /// Its code, a slash, and the position on show.
    pub fn to_code(&self) -> String {
        let size = self.variant().size();
        let mut sections = Sections::of(self.start().setup());
        if let Some(arrangement) = self.start().arrangement() {
            let tokens =
                arrangement.tokens().map(|(cell, seat)| 2 * size.index(cell) + seat as usize);
            sections
                .put(ARRANGEMENT, [arrangement.turn as usize].into_iter().chain(tokens).collect());
        }
        let (mut tree, mut reached) = (Vec::new(), 0);
        for node in &self.nodes {
            let moves_back = std::mem::replace(&mut reached, node.number) + 1 - node.number;
            tree.extend([moves_back].into_iter().chain(size.move_number(node.cell)));
        }
        sections.put(TREE, tree);
        sections.put(FIRST_IS_O, Vec::from_iter((self.first_token == Token::O).then_some(1)));
        format!("{}/{}", sections.to_code(), self.current())
    }

    /// Also reads a game's code, as a tree of one line.
    pub fn from_code(text: &str) -> Result<Self, BadLink> {
        let (mut analysis, rest) = match Sections::from_start_of(text).and_then(read) {
            Err(BadLink::Newer) => Transcript::from_start_of(text).and_then(of_game)?,
            read => read?,
        };
        let digits = rest
            .strip_prefix('/')
            .and_then(|it| it.split(|mark: char| !mark.is_ascii_digit()).next());
        analysis.go_to(digits.and_then(|it| it.parse().ok()).unwrap_or(analysis.end_of_line(0)));
        Ok(analysis)
    }
}

fn read((mut sections, rest): (Sections, &str)) -> Result<(Analysis, &str), BadLink> {
    let [arrangement, tree, first_is_o] =
        [ARRANGEMENT, TREE, FIRST_IS_O].map(|tag| sections.take(tag));
    let setup = sections.into_setup()?;
    if setup.variant().has_secrets() {
        return Err(BadLink::HasSecrets);
    }
    let (size, start) = (setup.variant().size(), start(setup, &arrangement)?);
    let (mut analysis, mut line) = (Analysis::of(&start), vec![(0, start)]);
    analysis.first_token = if first_is_o.is_empty() { Token::X } else { Token::O };
    for pair in tree.chunks(2) {
        let &[moves_back, number] = pair else { return Err(BadLink::Damaged) };
        line.truncate(line.len().saturating_sub(moves_back));
        let (parent, mut record) = line.last().cloned().ok_or(BadLink::Damaged)?;
        let cell = size.numbered_move(number).ok_or(BadLink::Illegal)?;
        record.play(cell).map_err(|_| BadLink::Illegal)?;
        analysis.go_to(parent);
        analysis.follow(cell).map_err(|_| BadLink::Illegal)?;
        line.push((analysis.current(), record));
    }
    Ok((analysis, rest))
}

fn start(setup: Setup, numbers: &[usize]) -> Result<Record, BadLink> {
    let Some((&turn, tokens)) = numbers.split_first() else { return Ok(Record::new(setup)) };
    let size = setup.variant().size();
    let turn = *Seat::BOTH.get(turn).ok_or(BadLink::Damaged)?;
    let mut arrangement = Arrangement { turn, ..Arrangement::default() };
    for &token in tokens {
        let cell = size.numbered_move(token / 2).ok_or(BadLink::Illegal)?;
        arrangement.set(cell, Some(Seat::BOTH[token % 2]));
    }
    Record::arranged(setup, arrangement).map_err(|_| BadLink::Illegal)
}

fn of_game((game, rest): (Transcript, &str)) -> Result<(Analysis, &str), BadLink> {
    if game.variant().has_secrets() {
        return Err(BadLink::HasSecrets);
    }
    let mut analysis = Analysis::of(&game.record);
    analysis.first_token = game.first_token;
    Ok((analysis, rest))
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}
