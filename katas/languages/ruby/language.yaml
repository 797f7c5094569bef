title: Ruby
needs:
  ruby:
    try: [[ruby]]
    with: [-e, require 'minitest']
    otherwise: Install Ruby from ruby-lang.org, or run `gem install minitest` if you have it.
files:
  source: ['*.rb']
  tests:
    - '*_test.rb'
    - '*_tests.rb'
    - '*_spec.rb'
    - '*_specs.rb'
    - '*Test.rb'
    - '*Tests.rb'
    - '*Spec.rb'
    - test_*.rb
    - tc_*.rb
    - test.rb
    - tests.rb
    - '!test_helper.rb'
  declaration: '^[ \t]*(def test_|(RSpec\.)?describe\b|test[ (]["''])'
  helpers: [test/, tests/, spec/, specs/, test_helper.rb, spec_helper.rb]
  adapter: adapter.rb
  config: [Gemfile, Rakefile, .rspec, '*.gemspec']
  output: [/coverage/, /.ruby-lsp/]
  libraries: [/vendor/bundle/, /.bundle/, /Gemfile.lock]
  manifests: [Gemfile]
test:
  command: ['{ruby}', -Eutf-8, '{language}/host/run_tests.rb', '{report}']
  warm: true
  report: tap
  seconds: 5
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten: '^(LoadError|NameError|NoMethodError)'
unwrittenImport: Either you have not written it yet
adapter:
  command: ['{ruby}', -Eutf-8, '{language}/host/call_adapter.rb']
  twist: In Ruby, a value with named fields arrives as a hash, such as `size[:width]`, and `undefined` is `nil`.
program: ruby {file}
coverage: Run `gem install simplecov` once, and start your test file with `require "simplecov"; SimpleCov.start`. Run it with `ruby` or `rspec`, and open coverage/index.html.
comments: ['#.*', '^=begin[^]*?^=end']
grammar: ruby
