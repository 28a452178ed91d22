//! A bot as the code of a link: `1`, and then its game, name and script, deflated, in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use quadrille_engine::GameId;
use quadrille_table::{BadLink, Route};

use crate::bots::Bot;

const VERSION: char = '1';
/// So many bytes make so many symbols. Codes are of whole groups, so whatever sticks to one is ignored.
const GROUP: (usize, usize) = (5, 8);
const MOST_BYTES: usize = 4 * Bot::LONGEST + 1000;

impl Bot {
    pub fn route(&self) -> Route {
        let text = format!("{}\n{}\n{}", self.game.slug(), self.name, self.code);
        let mut bytes = compress_to_vec_zlib(text.as_bytes(), 9);
        bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
        Route::Bots(Some(format!("{VERSION}{}", BASE32_DNSSEC.encode(&bytes))))
    }

    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let code = code.strip_prefix(VERSION).ok_or(BadLink::Newer)?.as_bytes();
        let symbols = code.iter().take_while(|mark| matches!(mark, b'0'..=b'9' | b'a'..=b'v'));
        let length = symbols.count();
        let bytes = BASE32_DNSSEC.decode(&code[..length - length % GROUP.1]).unwrap_or_default();
        let text = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|error| {
            let has_run_out = error.status == TINFLStatus::FailedCannotMakeProgress;
            if has_run_out && length == code.len() { BadLink::CutOff } else { BadLink::Damaged }
        })?;
        let text = String::from_utf8(text).map_err(|_| BadLink::Damaged)?;
        let [game, name, code] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            return Err(BadLink::Damaged);
        };
        Ok(Self::new(name, GameId::from_slug(game).ok_or(BadLink::Newer)?, code))
    }

    /// What each bot's link in a pasted text holds, even one that a mail has broken into lines.
    pub fn all_linked_in(pasted: &str) -> Vec<Result<Self, BadLink>> {
        let text = pasted.replace("%23", "#");
        let linked = |rest: &str| {
            let Route::Bots(Some(code)) = Route::parse(rest) else { return None };
            code.starts_with(|mark: char| mark.is_ascii_digit()).then(|| Self::from_code(&code))
        };
        text.split('#').skip(1).filter_map(linked).collect()
    }
}
