# Loads minitest ahead of a save, runs the tests once when the kit asks, and writes TAP.
require "minitest"
require "minitest/spec"
require_relative "errors"

module KataHost
  def self.own(names)
    Dir["**/#{names}"].grep_v(%r{\Avendor/bundle/}).sort
  end

  def self.load_tests
    own("*.rb").each { |file| RubyVM::InstructionSequence.compile_file(File.expand_path(file)) }
    own("{*_test,test_*,*_spec}.rb").each { |file| require File.expand_path(file) }
  rescue ScriptError, StandardError, SystemStackError => error
    report_error(error)
    exit! 1
  end

  def self.run(suite, method, name)
    STDOUT.puts "\n@kata running #{name}"
    result = suite.new(method).run
    title = name.gsub(/[\\#]/) { |sign| "\\#{sign}" }
    return "ok - #{title}#{" # SKIP" if result.skipped?}" if result.passed? || result.skipped?

    ["not ok - #{title}", *describe_failure(result.failure).map { |line| "# #{line}" }].join("\n")
  end

  def self.describe_failure(failure)
    error = failure.error
    message = error.equal?(failure) ? error.message : "#{error.class}: #{without_inspection(error.message)}"
    places = error.backtrace.grep(/\A#{Regexp.escape(Dir.pwd)}/).first(20)
    message.scrub.lines(chomp: true) + places.map { |place| "at #{place}" }
  end

  def self.main(report)
    STDOUT.sync = true
    wanted = (STDIN.gets or exit).strip.downcase
    STDIN.reopen(File::NULL)
    STDOUT.puts "@kata running"
    load_tests
    Minitest.seed = 1 if Minitest.respond_to?(:seed=)
    tests = Minitest::Runnable.runnables.flat_map do |suite|
      suite.runnable_methods.sort.map { |method| [suite, method, "#{suite} > #{method.sub(/\Atest_\d{4}_/, "").gsub(/\R/, " ")}"] }
    end
    chosen = tests.select { |_, _, name| name.downcase.include?(wanted) }
    File.write(report, chosen.map { |test| run(*test) }.join("\n"))
  end
end

begin
  KataHost.main(ARGV.shift)
  exit! 0
ensure
  # minitest/autorun would run the tests again at an ordinary exit.
  exit! 1
end
