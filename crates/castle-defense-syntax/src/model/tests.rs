use super::{Model, Outline, Tree};
use crate::dialect::Dialect;
use crate::syntax::Grammar;

fn parse(grammar: Grammar, source: &str) -> Tree {
    Tree::parse(Dialect::of(grammar).unwrap(), source)
}

/// Each variable's name, and the lines that name it, the declaring one first.
fn variables(grammar: Grammar, source: &str) -> String {
    let tree = parse(grammar, source);
    let model = Model::new(&tree);
    let each = model.variables.iter().map(|it| {
        let lines = [&it.declared].into_iter().chain(&it.uses).map(|name| name.line().to_string());
        format!("{}:{}", it.name, lines.collect::<String>())
    });
    each.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_block_has_variables_of_its_own() {
    let source =
        "int a, f(int b);\nvoid g() { int a;\n{ int a = 1;\na++; }\na++; }\nstd::vector<int> v(a);";
    assert_eq!(variables(Grammar::Cpp, source), "a:1 b:1 a:25 a:34 v:6");
}

#[test]
fn var_is_for_a_whole_function_and_an_undeclared_name_is_a_global() {
    let source = "function f() { { var a; let b; }\na = b = 1; }\nb++;";
    assert_eq!(variables(Grammar::Javascript, source), "a:12 b:1 b:23");
}

#[test]
fn an_assignment_declares_unless_the_name_is_said_to_be_outer() {
    let source = "a = b = 0\ndef f():\n  global a\n  a = b = 1\n  return [a for a in b]\n";
    assert_eq!(variables(Grammar::Python, source), "a:134 b:1 b:45 a:55");
}

#[test]
fn a_field_is_one_variable_however_it_is_named() {
    let python = "class G:\n  def f(s): self.a = []\n  def g(s): self.a.pop()\n";
    assert_eq!(variables(Grammar::Python, python), "s:2 self.a:23 s:3");
    let java = "class Main { static int a;\nvoid f(int a) { this.a =\na;\nMain.a++; } }";
    assert_eq!(variables(Grammar::Java, java), "a:124 a:23");
}

#[test]
fn an_outline_knows_what_each_statement_does() {
    let source = "class Main { Deque<int[]> q;\nint f() {\nwhile (!q.isEmpty())\nq.addLast(q.removeFirst());\n\
                  System.err.println(1);\nSystem.out.println(f());\nreturn sc.nextInt(); } }";
    let tree = parse(Grammar::Java, source);
    let outline = Outline::of(&Model::new(&tree));
    let lines = |is_wanted: fn(&super::Statement) -> bool| -> Vec<usize> {
        outline.matching(is_wanted).map(|at| *outline.statements[at].lines.start()).collect()
    };
    assert_eq!(lines(|it| !it.adds_to.is_empty() && it.adds_to == it.takes_from), [4]);
    assert_eq!(lines(|it| it.prints), [6]);
    assert_eq!(lines(|it| !it.callees.is_empty()), [6]);
    assert_eq!(lines(|it| it.reads_input), [7]);
}

#[test]
fn only_plain_locals_with_no_value_are_unset() {
    let source = "int global; struct S { int field; };
        int main() { int a, b = 1, *p, row[3]; static int zeroed; S s;
            for (long i; i < 3; i++) { bool seen; } switch (a) { case 1: int jumped; } }";
    let found = Model::new(&parse(Grammar::Cpp, source)).unset_locals();
    let found: Vec<_> = found.iter().map(|it| (it.name.as_str(), it.line)).collect();
    assert_eq!(found, [("a", 2), ("i", 3), ("seen", 3)]);
}

#[test]
fn each_else_if_is_two_levels_deeper_and_a_longer_list_is_none() {
    let depth = |body: String| parse(Grammar::C, &format!("void f() {{ {body}; }}")).depth;
    let [few, many] = [3, 13].map(|count| depth("if (a) b; else ".repeat(count)));
    assert_eq!(many - few, 20);
    assert_eq!(depth("a;".repeat(50)), depth("a;".into()));
}
