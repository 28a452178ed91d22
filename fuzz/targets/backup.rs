//! Any file is read without a panic, and what is imported is exported with nothing lost.
#![no_main]

use quadrille_analysis::Analyses;
use quadrille_distant::DistantGames;
use quadrille_fuzz::resealed;
use quadrille_table::{Backup, Part};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = Part::general();
    parts.extend(quadrille_battleship_saves::parts());
    parts.extend(quadrille_puzzles::parts());
    parts.extend([
        Part::of::<DistantGames>(DistantGames::NAME),
        Part::of::<Analyses>(Analyses::NAME),
    ]);
    if let Ok(backup) = Backup::read(&resealed(&String::from_utf8_lossy(bytes)), &parts) {
        assert_eq!(Backup::read(&backup.to_json(), &parts).as_ref(), Ok(&backup));
        assert_eq!(backup.changes_to(&backup), Backup::default());
        assert_eq!(backup.changes_to(&Backup::default()), backup);
    }
});
