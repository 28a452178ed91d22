//! Edits to single sections of a wasm module. Every other byte is copied as it is.

use anyhow::Result;
use wasm_encoder::{ExportSection, ImportSection, Module, NameMap, NameSection, RawSection};
use wasmparser::{Parser, Payload, TypeRef};

/// Copies each section, unless `edit` says that it has written or dropped that one itself.
fn rewrite(
    wasm: &[u8],
    mut edit: impl FnMut(&Payload, &mut Module) -> Result<bool>,
) -> Result<Module> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if !edit(&payload, &mut module)?
            && let Some((id, range)) = payload.as_section()
        {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module)
}

pub(super) fn without_exports(wasm: &[u8], is_unused: fn(&str) -> bool) -> Result<Vec<u8>> {
    let module = rewrite(wasm, |payload, module| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut kept = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if !is_unused(export.name) {
                kept.export(export.name, export.kind.into(), export.index);
            }
        }
        module.section(&kept);
        Ok(true)
    });
    Ok(module?.finish())
}

/// Renames each import from `source` to its place in a list, and also gives that list.
pub(super) fn with_numbered_imports(wasm: &[u8], source: &str) -> Result<(Vec<u8>, Vec<String>)> {
    let mut names = Vec::new();
    let module = rewrite(wasm, |payload, module| {
        let Payload::ImportSection(imports) = payload else { return Ok(false) };
        let mut renamed = ImportSection::new();
        for import in imports.clone().into_imports() {
            let import = import?;
            let mut name = import.name.to_owned();
            if import.module == source {
                let number = names.len().to_string();
                names.push(std::mem::replace(&mut name, number));
            }
            renamed.import(import.module, &name, wasm_encoder::EntityType::try_from(import.ty)?);
        }
        module.section(&renamed);
        Ok(true)
    })?;
    Ok((module.finish(), names))
}

/// Names the functions so that their names sort in the order that `arrange` gives their bodies.
pub(super) fn with_ranked_names(
    wasm: &[u8],
    arrange: fn(&[&[u8]]) -> Vec<usize>,
) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    let mut module = rewrite(wasm, |payload, _| {
        match payload {
            Payload::ImportSection(imports) => {
                let imports = imports.clone().into_imports().flatten();
                imported = imports.filter(|import| matches!(import.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(&wasm[body.range().start as usize..body.range().end as usize])
            }
            _ => {}
        }
        Ok(matches!(payload, Payload::CustomSection(custom) if custom.name() == "name"))
    })?;
    let mut ranks: Vec<(usize, usize)> = arrange(&bodies).into_iter().zip(0..).collect();
    ranks.sort_unstable();
    let mut functions = NameMap::new();
    for (body, rank) in ranks {
        functions.append((imported + body) as u32, &format!("f{rank:06}"));
    }
    let mut names = NameSection::new();
    names.functions(&functions);
    module.section(&names);
    Ok(module.finish())
}
