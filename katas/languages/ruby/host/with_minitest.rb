module KataHost
  # Runs each class by its own `run`, which libraries such as minitest-hooks extend.
  class WithMinitest
    def self.loaded?
      defined?(::Minitest::Runnable)
    end

    def initialize
      Minitest.seed = 1 if Minitest.respond_to?(:seed=)
      @suites = Minitest::Runnable.runnables.reject { |suite| suite.runnable_methods.empty? }
    end

    def files_with_tests
      tests = @suites.flat_map { |suite| suite.runnable_methods.map { |name| suite.instance_method(name) } }
      tests.map { |test| test.source_location&.first }
    end

    def run(results)
      @results = results
      Minitest.parallel_executor = self
      @suites.each do |suite|
        # So the first failure stays the first when a test is added.
        suite.singleton_class.prepend(Module.new { def runnable_methods; super.sort; end })
        wanted = ->(method) { suite.method_defined?(method) && results.wants?(name_of(suite, method)) }
        # Minitest 6 has new names for both the method and the option.
        suite.public_send(suite.respond_to?(:run_suite) ? :run_suite : :run, self, { filter: wanted, include: wanted })
      end
    end

    # Parallel tests take turns too, so that a hang has a name.
    def <<((suite, method))
      prerecord(suite, method)
      record(suite.new(method).run)
    end

    def prerecord(suite, method)
      @results.start(name_of(suite, method))
    end

    def record(result)
      name = name_of(result.respond_to?(:klass) ? result.klass : result.class, result.name)
      failure = result.failures.find { |each| !each.is_a?(Minitest::Skip) }
      return result.skipped? ? @results.skipped(name) : @results.passed(name) unless failure
      return @results.raised(name, failure.error) if failure.is_a?(Minitest::UnexpectedError)

      @results.failed(name, failure.message, failure.backtrace)
    end

    def passed?
      true
    end

    private

    def name_of(suite, method)
      "#{suite.respond_to?(:name) ? suite.name : suite} > #{method.sub(/\Atest_\d{4}_/, "")}"
    end
  end
end
