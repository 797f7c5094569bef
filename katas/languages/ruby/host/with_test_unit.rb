module KataHost
  class WithTestUnit
    def self.loaded?
      defined?(::Test::Unit::AutoRunner)
    end

    def initialize
      require "test/unit/collector/descendant"
      require "test/unit/ui/testrunnermediator"
    end

    def files_with_tests
      files = []
      collect { |test| files << test.method(test.method_name).source_location&.first }
      files
    end

    def run(results)
      @results = results
      @faults = []
      mediator = Test::Unit::UI::TestRunnerMediator.new(collect { |test| results.wants?(name_of(test)) })
      mediator.add_listener(Test::Unit::TestCase::STARTED_OBJECT) { |test| results.start(name_of(test)) }
      mediator.add_listener(Test::Unit::TestResult::FAULT) { |fault| @faults << fault }
      mediator.add_listener(Test::Unit::TestCase::FINISHED_OBJECT) { |test| record(name_of(test)) }
      # A class's `startup` and `shutdown` fail outside any test.
      [Test::Unit::TestCase::STARTED_OBJECT, Test::Unit::TestSuite::FINISHED_OBJECT].each do |event|
        mediator.add_listener(event) { record(@faults.first.test_name) if @faults.any? }
      end
      mediator.run
    end

    private

    def collect(&filter)
      Test::Unit::Collector::Descendant.new.tap { |collector| collector.filter = filter }.collect("tests")
    end

    def record(name)
      faults = @faults.slice!(0..-1).grep_v(Test::Unit::Notification)
      failure = faults.find { |fault| fault.is_a?(Test::Unit::Failure) || fault.is_a?(Test::Unit::Error) }
      return faults.any? ? @results.skipped(name) : @results.passed(name) unless failure
      return @results.raised(name, failure.exception) if failure.is_a?(Test::Unit::Error)

      @results.failed(name, failure.message, failure.location)
    end

    def name_of(test)
      "#{test.class.name} > #{test.local_name.sub(/\Atest: /, "")}"
    end
  end
end
