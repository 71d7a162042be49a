/** The programs of the Examples menu, by id. Each faulty one must get a line and a fix. */
export const EXAMPLES = {
  "wrong-python": "examples/wrong.py",
  "crash-python": "web/examples/crash.py",
  "right-python": "examples/right.py",
  "wrong-javascript": "corpus/single/move-before-shot.js",
  "wrong-c": "corpus/blind/tie_prefers_rightmost.c",
  "wrong-cpp": "corpus/single/tie-lowest-row.cpp",
  "slow-cpp": "corpus/single/search-revisits.cpp",
};
