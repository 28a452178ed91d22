//! An analysis as a short text, in the sections of a game's code (`docs/formats.md`).

use quadrille_engine::{Arrangement, Record, Seat, Setup};
use quadrille_table::{BadLink, Sections, Token, Transcript};
use serde::{Serialize, Serializer};

use crate::Analysis;

const ARRANGEMENT: usize = 5;
const TREE: usize = 6;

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
    let [arrangement, tree] = [ARRANGEMENT, TREE].map(|tag| sections.take(tag));
    let setup = sections.into_setup()?;
    if setup.variant().has_secrets() {
        return Err(BadLink::HasSecrets);
    }
    let (size, start) = (setup.variant().size(), start(setup, &arrangement)?);
    let (mut analysis, mut line) = (Analysis::of(&start), vec![(0, start)]);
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

/// On the analysis board the first seat is always X, so the seats follow the tokens.
fn of_game((game, rest): (Transcript, &str)) -> Result<(Analysis, &str), BadLink> {
    let opener = game.record.after(0).turn().unwrap_or_default();
    let opener = if game.first_token == Token::X { opener } else { opener.other() };
    let setup = Setup::without_secrets(game.variant(), opener).ok_or(BadLink::HasSecrets)?;
    let record = Record::replay(setup, game.record.moves()).map_err(|_| BadLink::Illegal)?;
    Ok((Analysis::of(&record), rest))
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}
