//! Which of one student's files are solutions, or else what the student lacks.

use castle_defense_tutor::language::Language;

use super::owners::Owned;
use super::uploads::Upload;
use super::work::{Content, Lack, Work};
use crate::commands::check::solution::{SolutionReader, starts_a_program, why_no_solution};
use crate::files::Skip;

/// One of these directly in a class's folder is somebody's work, as an archive is.
const DOCUMENTS: &str =
    "hwp hwpx pdf doc docx ppt pptx odt pages png jpg jpeg heic cs go rb swift ts";

/// One student's rows. Whatever gets none is marked as skipped.
pub fn works(reader: &SolutionReader, files: &mut [Owned]) -> Vec<Work> {
    for Owned { upload, is_loose, .. } in files.iter_mut() {
        // The student's own name says nothing of what a file is.
        let within = &upload.names[usize::from(!*is_loose).min(upload.names.len() - 1)..];
        upload.skip = upload.skip.or_else(|| why_no_solution(&upload.path, within));
    }
    skip_lesser(reader, files);
    let solutions = files.iter().filter(|it| it.upload.skip.is_none());
    let solutions =
        Vec::from_iter(solutions.map(|it| it.work(Content::Solution(it.upload.path.clone()))));
    if !solutions.is_empty() {
        return solutions;
    }
    let lacking = files
        .iter()
        .filter_map(|it| Some((lack(it)?, it)))
        .min_by_key(|&(lack, it)| (lack, it.upload.skip == Some(Skip::OfTheSite)));
    Vec::from_iter(lacking.map(|(lack, it)| it.work(Content::Lacks(lack))))
}

/// Source files that start a program go before other files that hold one, and those before the rest.
fn skip_lesser(reader: &SolutionReader, files: &mut [Owned]) {
    let sources =
        files.iter().filter(|it| it.upload.skip.is_none()).map(|it| it.upload.path.clone());
    let helpers = reader.helpers(&Vec::from_iter(sources));
    let rank = |Owned { upload: Upload { path, shown, .. }, .. }: &Owned| {
        let starts =
            starts_a_program(path) || !reader.helpers(std::slice::from_ref(path)).is_empty();
        (starts && !helpers.contains(path), Language::of_file(shown).is_some())
    };
    let ranks: Vec<_> = files.iter().map(|it| it.upload.skip.is_none().then(|| rank(it))).collect();
    let best = ranks.iter().copied().max().flatten();
    for (file, rank) in files.iter_mut().zip(ranks) {
        if let Some((starts, _)) = rank.filter(|_| rank < best) {
            file.upload.skip = Some(if starts { Skip::OtherKind } else { Skip::Part });
        }
    }
}

/// What the row says if this skipped file is all that there is. `None` if it earns no row.
fn lack(Owned { upload, is_loose, .. }: &Owned) -> Option<Lack> {
    let extension = upload.shown.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_work = !upload.is_clutter() && DOCUMENTS.split(' ').any(|it| it == extension);
    match upload.skip? {
        Skip::Archive => Some(Lack::Archive),
        _ if *is_loose && !is_work => None,
        Skip::Replaced => None,
        skip if skip == Skip::EmptyFolder || upload.is_clutter() => Some(Lack::Files),
        _ => Some(Lack::Program),
    }
}
