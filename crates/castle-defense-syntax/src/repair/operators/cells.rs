//! A cell or a row that was never emptied.

use super::order::pairs;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::layout::Place;
use crate::repair::part::Part;
use crate::repair::variable::Variable;

/// Empties a cell: a victim's, or one whose enemy has moved down.
pub fn clear(code: &Code, out: &mut Proposals) {
    for statement in code.statements() {
        if let Some((to, from)) = statement.bare().assignment()
            && let (Some((grid, _)), Some((same, indices))) = (to.cell(), from.cell())
            && grid.text() == same.text()
        {
            let name = grid.text();
            if indices.len() == 2 {
                out.add(3, code.insert(Place::After(statement), &code.assign(from.text(), "0")));
                let top = code.assign(&format!("{name}[0][{}]", indices[1].text()), "0");
                let rows = statement.loops().next().filter(|&rows| code.fits(indices[1], rows));
                out.add(
                    2,
                    rows.map_or_else(Vec::new, |rows| code.insert(Place::After(rows), &top)),
                );
            }
            for rows in statement.loops().take(2) {
                let text =
                    empty_row(code, rows).map(|row| code.assign(&format!("{name}[0]"), &row));
                let text = match code
                    .kind(grid)
                    .filter(|kind| kind.depth == 2 && kind.item == Item::Number)
                {
                    Some(kind) if kind.is_array && !code.is_java() => {
                        code.sizes.get(1).map(|width| {
                            let at = code.fresh("column");
                            format!(
                                "for (int {at} = 0; {at} < {width}; {at}++) {name}[0][{at}] = 0;"
                            )
                        })
                    }
                    Some(_) => text,
                    None => None,
                };
                out.add(
                    3,
                    text.map_or_else(Vec::new, |text| code.insert(Place::After(rows), &text)),
                );
            }
        }
        // Half of "drop the last row, and put an empty one on top".
        if let Some(call) = statement.bare().call().filter(|_| !code.is_typed())
            && let (Some(grid), Some(row)) =
                (call.object.map(Part::text), empty_row(code, statement))
        {
            let top = code.pick([
                format!("insert(0, {row})"),
                String::new(),
                String::new(),
                format!("unshift({row})"),
            ]);
            let other = if call.is("pop") { &top } else { "pop()" };
            if call.is("pop insert appendleft unshift") {
                out.add(
                    3,
                    code.insert(
                        Place::After(statement),
                        &code.statement(&format!("{grid}.{other}")),
                    ),
                );
            }
        }
    }
    for owner in code.parts().filter(|part| part.is_loop() || part.is_if()) {
        let body = owner.body();
        let (Some(place), Some(&last)) = (Place::end_of(&body), body.last()) else { continue };
        let is_fresh = |v: &&Variable| {
            let in_header = |name: &Part| owner.contains(*name) && name.statement() == Some(owner);
            v.kind.is_number()
                && (owner.contains(v.declared) || v.uses.iter().any(in_header))
                && !code.sizes.contains(&v.name)
        };
        let mut indices: Vec<String> =
            code.visible(last).filter(is_fresh).map(|v| v.name.to_owned()).collect();
        indices.truncate(3);
        let mut cells: Vec<[String; 2]> =
            pairs(indices.len()).map(|(a, b)| [indices[a].clone(), indices[b].clone()]).collect();
        for cell in owner.all().filter(|part| part.statement() == Some(owner)) {
            if let Some((_, [row, column])) =
                cell.cell().as_ref().map(|(grid, all)| (grid, &all[..]))
            {
                cells.push([row.text().to_owned(), column.text().to_owned()]);
            }
        }
        let counts = body.iter().any(|part| part.bare().stepped().is_some());
        for grid in
            code.visible(last).filter(|grid| grid.kind.depth == 2 && grid.kind.item == Item::Number)
        {
            for [a, b] in cells.iter().filter(|_| grid.kind.is_array || !code.is_java()) {
                for (row, column, late) in [(a, b, 0), (b, a, 1)] {
                    let text = code.assign(&format!("{}[{row}][{column}]", grid.name), "0");
                    out.add(if counts { 3 } else { 5 } + late, code.insert(place, &text));
                }
            }
        }
    }
}

fn empty_row(code: &Code, at: Part) -> Option<String> {
    let width = code.sizes.get(1).filter(|width| code.variable_at(width, at).is_some())?;
    let python = code.join("[0]", "*", width);
    let [c, java] = [format!("vector<int>({width})"), format!("new int[{width}]")];
    Some(code.pick([python, c, java, format!("Array({width}).fill(0)")]))
}
