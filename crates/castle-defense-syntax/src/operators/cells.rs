//! A cell or a row that was never emptied.

use super::layout::Place;
use super::order::pairs;
use super::proposals::Proposals;
use crate::model::{Item, Model, Node, Variable};

/// Empties a cell: a victim's, or one whose enemy has moved down.
pub fn clear(model: &Model, out: &mut Proposals) {
    for statement in model.statements() {
        if let Some((to, from)) = statement.bare().assignment()
            && let (Some((grid, _)), Some((same, indices))) = (to.cell(), from.cell())
            && grid.text() == same.text()
        {
            let name = grid.text();
            if indices.len() == 2 {
                out.add(3, model.insert(Place::After(statement), &model.assign(from.text(), "0")));
                let top = model.assign(&format!("{name}[0][{}]", indices[1].text()), "0");
                let rows = statement.loops().next().filter(|&rows| model.fits(indices[1], rows));
                out.add(
                    2,
                    rows.map_or_else(Vec::new, |rows| model.insert(Place::After(rows), &top)),
                );
            }
            for rows in statement.loops().take(2) {
                let text =
                    empty_row(model, rows).map(|row| model.assign(&format!("{name}[0]"), &row));
                let text = match model
                    .shape(grid)
                    .filter(|shape| shape.depth == 2 && shape.item == Item::Number)
                {
                    Some(shape) if !model.can_assign(shape) => {
                        model.size_at(1, rows).map(|width| {
                            let at = model.fresh("column");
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
                    text.map_or_else(Vec::new, |text| model.insert(Place::After(rows), &text)),
                );
            }
        }
        // Half of "drop the last row, and put an empty one on top".
        if let (Some(call), Some(top)) = (statement.bare().call(), model.spelling().put_on_top)
            && let (Some(grid), Some(row)) =
                (call.object.map(Node::text), empty_row(model, statement))
            && call.is("pop insert appendleft unshift")
        {
            let other = if call.is("pop") { top } else { model.spelling().drop_last };
            let text = model.statement(&model.spell(other, &[grid, &row]));
            out.add(3, model.insert(Place::After(statement), &text));
        }
    }
    for owner in model.nodes().filter(|node| node.is_loop() || node.is_if()) {
        let body = owner.body();
        let (Some(place), Some(&last)) = (Place::end_of(&body), body.last()) else { continue };
        let is_fresh = |v: &&Variable| {
            let in_header = |name: &Node| owner.contains(*name) && name.statement() == Some(owner);
            v.shape.is_number()
                && (owner.contains(v.declared) || v.uses.iter().any(in_header))
                && !model.sizes.contains(&v.name)
        };
        let mut indices: Vec<String> =
            model.visible(last).filter(is_fresh).map(|v| v.name.to_owned()).collect();
        indices.truncate(3);
        let mut cells: Vec<[String; 2]> =
            pairs(indices.len()).map(|(a, b)| [indices[a].clone(), indices[b].clone()]).collect();
        for cell in owner.all().filter(|node| node.statement() == Some(owner)) {
            if let Some((_, [row, column])) =
                cell.cell().as_ref().map(|(grid, all)| (grid, &all[..]))
            {
                cells.push([row.text().to_owned(), column.text().to_owned()]);
            }
        }
        let counts = body.iter().any(|node| node.bare().stepped().is_some());
        for grid in model
            .visible(last)
            .filter(|grid| grid.shape.depth == 2 && grid.shape.item == Item::Number)
        {
            for [a, b] in cells.iter().filter(|_| model.can_index(grid.shape)) {
                for (row, column, late) in [(a, b, 0), (b, a, 1)] {
                    let text = model.assign(&format!("{}[{row}][{column}]", grid.name), "0");
                    out.add(if counts { 3 } else { 5 } + late, model.insert(place, &text));
                }
            }
        }
    }
}

fn empty_row(model: &Model, at: Node) -> Option<String> {
    let width = model.size_at(1, at)?;
    Some(model.spell(model.spelling().empty_row, &[width]))
}
