//! Three arrows that fly at once.

use crate::Grammar;
use crate::repair::Proposals;
use crate::repair::code::Code;

/// Counts each target once, however many archers chose it.
pub fn count_once(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        let is_added = part
            .parent()
            .is_some_and(|up| up.sides("+= -=").is_some() || up.is("return_statement"));
        if let Some(call) = part.call().filter(|call| call.is("len") && is_added)
            && let [list] = call.arguments[..]
        {
            let list_text = list.text();
            out.replace(2, list, format!("set({list_text})"));
            out.replace(3, list, format!("set(map(tuple, {list_text}))"));
            // The same enemy at two distances from two archers.
            out.replace(4, list, format!("{{target[1:] for target in {list_text}}}"));
        }
        if let Some(list) = part.field("right").filter(|_| part.is_for() && code.is_python())
            && code.variable(list).is_some()
            && part.all().any(|inner| inner.stepped().is_some())
        {
            out.replace(3, list, format!("set({})", list.text()));
        }
    }
}

/// Notes each victim where the program removed it, and removes them all after the archers' loop.
pub fn defer(code: &Code, out: &mut Proposals) {
    for kill in code.statements().filter(|_| code.grammar != Grammar::C) {
        let Some((cell, empty)) = kill.bare().assignment() else { continue };
        let Some((grid, indices)) = cell.cell().filter(|_| empty.number() == Some(0)) else {
            continue;
        };
        let (&[row, column], Some(count)) = (
            &indices[..],
            kill.siblings().into_iter().find(|line| line.bare().stepped().is_some()),
        ) else {
            continue;
        };
        let (hits, hit) = (code.fresh("hits"), code.fresh("hit"));
        let (row, column) = (row.text(), column.text());
        let list = code.java_util("ArrayList");
        let [declare, note, header] = code.pick([
            [
                format!("{hits} = []"),
                format!("{hits}.append(({row}, {column}))"),
                format!("{hit} in {hits}"),
            ],
            [
                format!("vector<pair<int, int>> {hits};"),
                format!("{hits}.push_back({{{row}, {column}}});"),
                format!("auto {hit} : {hits}"),
            ],
            [
                format!("{list}<int[]> {hits} = new {list}<>();"),
                format!("{hits}.add(new int[] {{{row}, {column}}});"),
                format!("int[] {hit} : {hits}"),
            ],
            [
                format!("const {hits} = [];"),
                format!("{hits}.push([{row}, {column}]);"),
                format!("const {hit} of {hits}"),
            ],
        ]);
        let victim = match code.grammar {
            Grammar::Cpp => format!("{}[{hit}.first][{hit}.second]", grid.text()),
            _ => format!("{}[{hit}[0]][{hit}[1]]", grid.text()),
        };
        let remove = format!("{}\n{}", code.assign(&victim, "0"), count.text());
        let volley = code.compound(
            "for",
            &header,
            &code.compound("if", &code.unequal(&victim, "0"), &remove),
        );
        for archers in
            kill.loops().filter(|&around| code.fits(grid, around) && code.fits(count, around))
        {
            let mut edits = code.surround(archers, &declare, &volley);
            edits.extend([kill.becomes(note.clone()), code.remove(count)]);
            out.add(3, edits);
        }
    }
}
