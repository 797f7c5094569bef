; A comprehension is allowed, as `map` is.
[(for_statement) (while_statement)] @loop

[
  (if_statement) (conditional_expression) (match_statement) (while_statement)
  (except_clause) (boolean_operator) (if_clause)
] @branch

[(if_statement) (for_statement) (while_statement) (try_statement) (match_statement) (with_statement)] @level

[(function_definition) (lambda)] @function
(block (_) @statement)
(case_clause) @not-a-statement

(comment) @comment
(block . (expression_statement (string)) @comment)
(module . (expression_statement (string)) @comment)

; These are for Python or a type checker to read.
((comment) @not-a-comment (#match? @not-a-comment "^#\\s*(-\\*-.*|vim:.*)?(file)?(en)?coding[:=]\\s*[-\\w.]+[\\s:;]*(-\\*-)?\\s*$"))
((comment) @not-a-comment (#match? @not-a-comment "^#\\s*type:(?!.*\\w +\\w)"))

; These tell how the file is being used, and decide nothing in the program.
(module
  (if_statement condition: (_) @guard !alternative) @not-a-branch @not-a-level
  (#match? @guard "^\\(?(__name__\\s*==\\s*.__main__.|.__main__.\\s*==\\s*__name__|(\\w+\\.)?TYPE_CHECKING)\\)?$"))
