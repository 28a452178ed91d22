//! Packs the chunks into a few files. The splitter makes a chunk for each set of names that share
//! some code, so most are tiny and a page needs dozens.

use std::collections::BTreeSet;

use crate::code::ChunkMap;
use crate::files::Files;

/// How many bytes that it does not need a page would sooner fetch than make one more request.
const BYTES_FOR_A_REQUEST: usize = 8000;

pub(crate) struct Pack<'a> {
    pub(crate) chunks: Vec<(&'a str, &'a [u8])>,
    /// Those that need any of its chunks.
    pub(crate) names: BTreeSet<&'a str>,
}

/// `needs` gives each name's paths among the `chunks`.
pub(crate) fn pack<'a>(chunks: &'a Files, needs: &'a ChunkMap) -> Vec<Pack<'a>> {
    let alone = |(path, bytes)| {
        let users = needs.iter().filter(|(_, paths)| paths.iter().any(|needed| needed == path));
        Pack { chunks: vec![(path, bytes)], names: users.map(|(name, _)| name.as_str()).collect() }
    };
    let mut packs: Vec<_> = chunks.iter().map(alone).collect();
    while let Some((first, second)) = best_to_join(&packs) {
        let Pack { chunks, names } = packs.remove(second);
        packs[first].chunks.extend(chunks);
        packs[first].names.extend(names);
    }
    packs
}

/// The two that waste the least for each request that they save, if that is worth it.
fn best_to_join(packs: &[Pack]) -> Option<(usize, usize)> {
    let sizes: Vec<_> = packs.iter().map(Pack::size).collect();
    let pairs = (0..packs.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let prices = pairs.filter_map(|(first, second)| {
        let (ours, theirs) = (&packs[first].names, &packs[second].names);
        let saved = ours.intersection(theirs).count();
        let waste = sizes[first] * (theirs.len() - saved) + sizes[second] * (ours.len() - saved);
        Some((waste.checked_div(saved)?, (first, second)))
    });
    prices.min().filter(|&(price, _)| price <= BYTES_FOR_A_REQUEST).map(|(_, pair)| pair)
}

impl Pack<'_> {
    fn size(&self) -> usize {
        self.chunks.iter().map(|(_, bytes)| bytes.len()).sum()
    }

    /// A module with no code, and a custom section for each chunk. A browser can check that and
    /// take it apart, and hosts compress it.
    pub(crate) fn to_wasm(&self) -> Vec<u8> {
        const HEADER: &[u8] = b"\0asm\x01\0\0\0";
        const CUSTOM_SECTION: u8 = 0;
        let mut wasm = HEADER.to_vec();
        for (path, bytes) in &self.chunks {
            wasm.push(CUSTOM_SECTION);
            wasm.extend(after_length(&[&after_length(path.as_bytes()), *bytes].concat()));
        }
        wasm
    }
}

/// Wasm writes a length in LEB128.
fn after_length(bytes: &[u8]) -> Vec<u8> {
    let (mut written, mut length) = (Vec::new(), bytes.len());
    while length >= 0x80 {
        written.push(length as u8 | 0x80);
        length >>= 7;
    }
    written.push(length as u8);
    written.extend(bytes);
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter of a chunk's path is a name that needs it.
    fn packed(sizes: &[(&str, usize)]) -> Vec<String> {
        let (mut chunks, mut needs) = (Files::default(), ChunkMap::new());
        for &(path, size) in sizes {
            chunks.put(path, vec![0; size]);
            path.chars().for_each(|name| needs.entry(name.into()).or_default().push(path.into()));
        }
        let paths = |pack: &Pack| Vec::from_iter(pack.chunks.iter().map(|chunk| chunk.0)).join(" ");
        pack(&chunks, &needs).iter().map(paths).collect()
    }

    const LARGE: usize = 10 * BYTES_FOR_A_REQUEST;

    #[test]
    fn a_small_chunk_travels_with_one_that_its_users_need_anyway() {
        assert_eq!(packed(&[("a", 10), ("ab", LARGE), ("b", LARGE)]), ["a ab", "b"]);
    }

    #[test]
    fn large_chunks_stay_apart_and_so_do_those_that_nobody_needs_together() {
        assert_eq!(packed(&[("a", LARGE), ("ab", LARGE), ("c", 1), ("d", 1)]).len(), 4);
    }

    #[test]
    fn a_chunk_is_a_custom_section_named_by_its_path() {
        let wasm = Pack { chunks: vec![("a", &[7; 200])], names: BTreeSet::new() }.to_wasm();
        assert_eq!(wasm, [&b"\0asm\x01\0\0\0\0\xca\x01\x01a"[..], &[7; 200]].concat());
    }
}
