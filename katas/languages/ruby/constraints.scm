[(while) (until) (for) (while_modifier) (until_modifier)] @loop
(call method: (identifier) @loop
  (#match? @loop "^(loop|each|each_with_index|each_index|each_pair|each_key|each_value|reverse_each|times|upto|downto|step)$")
  block: (_))

[
  (if) (unless) (if_modifier) (unless_modifier) (conditional) (case) (case_match)
  (while) (until) (while_modifier) (until_modifier) (rescue) (rescue_modifier)
] @branch
(binary operator: ["&&" "||" "and" "or"]) @branch
(operator_assignment operator: ["&&=" "||="]) @branch
(call operator: "&.") @branch

[(if) (unless) (case) (case_match) (while) (until) (for) (begin) (do_block) (block)] @level
; The body of a class or of a function is no level, however it is written.
(call receiver: (_) @maker method: (identifier) @verb block: (_) @not-a-level
  (#match? @maker "^(::)?(Struct|Data|Class|Module)$")
  (#match? @verb "^(new|define)$"))
(call method: (identifier) @verb block: (_) @not-a-level
  (#match? @verb "^(lambda|proc|define_method|define_singleton_method|class_eval|module_eval|refine)$"))
(lambda body: (_) @not-a-level)
; A condition stands before its branch, and not in it.
(_ condition: [(call block: (_) @not-a-level) (_ (call block: (_) @not-a-level))])

[(method) (singleton_method) (lambda)] @function
(body_statement (_) @statement)
(then (_) @statement)
(else (_) @statement)
(do (_) @statement)
[(rescue) (ensure) (else)] @not-a-statement

(comment) @comment
; These are for Ruby or a type checker to read.
((comment) @not-a-comment
  (#match? @not-a-comment "^#\\s*(-\\*-.*-\\*-|(frozen.string.literal|(en)?coding|warn.indent|warn.past.scope|shareable.constant.value|typed)\\s*:\\s*[-\\w.]+)\\s*$"))

; This tells how the file is being used, and decides nothing in the program.
(program
  [(if condition: (_) @guard !alternative) (if_modifier condition: (_) @guard)] @not-a-branch @not-a-level
  (#match? @guard "^(__FILE__\\s*==\\s*\\$(0|PROGRAM_NAME)|\\$(0|PROGRAM_NAME)\\s*==\\s*__FILE__)$"))
