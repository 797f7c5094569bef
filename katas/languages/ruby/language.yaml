title: Ruby
needs:
  ruby:
    try: [[ruby]]
    with: [-e, require 'minitest']
    otherwise: Install Ruby from ruby-lang.org, or run `gem install minitest` if you have it.
files:
  source: ['*.rb']
  tests: ['*_test.rb', test_*.rb, '*_spec.rb', '!test_helper.rb']
  helpers: [test/, spec/]
  adapter: adapter.rb
  config: [Gemfile, Rakefile]
  output: [/coverage/, /.ruby-lsp/]
  libraries: [/vendor/bundle/, /.bundle/, /Gemfile.lock]
env: { MT_NO_PLUGINS: '1' }
test:
  command: ['{ruby}', -Ilib, -Itest, -Ispec, -Eutf-8, '{language}/host/run_tests.rb', '{report}']
  warm: true
  report: tap
  seconds: 5
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten: '^(LoadError|NameError|NoMethodError)'
adapter:
  command: ['{ruby}', -Ilib, -Eutf-8, '{language}/host/call_adapter.rb']
  twist: In Ruby, a value with named fields arrives as a hash, such as `size[:width]`, and `undefined` is `nil`.
program: ruby {file}
grammar: ruby
