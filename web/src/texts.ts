// How one text differs from another.

/** How much two texts have in common at their start and at their end, and how much of `old` lies between. */
export function compare(old: string, text: string): { start: number; end: number; removed: number } {
  let [start, end] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (start < most && old[start] === text[start]) start++;
  while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { start, end, removed: old.length - start - end };
}

/** Lines as short as `}` or `else:` are in every program. */
const tellingLines = (text: string): Set<string> =>
  new Set(text.split("\n").flatMap((line) => (line.trim().length > 5 ? line.trim() : [])));

/** Whether two programs share most of their lines, as two tries at one solution do. */
export function areVersions(one: string, other: string): boolean {
  const [lines, others] = [tellingLines(one), tellingLines(other)];
  const shared = [...lines].filter((line) => others.has(line)).length;
  return shared > 0.6 * Math.max(lines.size, others.size);
}

/** The first line of `text` that `other` lacks, which tells the two apart in a list. */
export function newLine(text: string, other: string): string {
  const [lines, others] = [[...tellingLines(text)], tellingLines(other)];
  return (lines.find((line) => !others.has(line)) ?? lines[0] ?? text.trim()).slice(0, 120);
}
