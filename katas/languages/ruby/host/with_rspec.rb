require "stringio"

module KataHost
  # Runs RSpec with the project's .rspec and its own configuration, but for what would leave examples out.
  class WithRSpec
    # RSpec rescues what goes wrong outside an example, and only prints it.
    module ErrorsOutsideExamples
      def notify_non_example_exception(error, _context)
        KataHost.cannot_load(error)
      end
    end

    def self.preload
      %w[rspec/core rspec/expectations rspec/mocks].each { |library| require library }
    end

    def initialize(sources)
      require "rspec/core"
      RSpec::Core::Reporter.prepend(ErrorsOutsideExamples)
      RSpec::Core::Runner.disable_autorun!
      usual, others = sources.partition(&:usual_name?)
      @runner = RSpec::Core::Runner.new(RSpec::Core::ConfigurationOptions.new([]))
      @runner.configure(STDERR, StringIO.new)
      usual.each { |source| load source.path }
      # A helper may have required one of these already.
      others.each { |source| require source.path }
    end

    def files_with_tests
      groups.flat_map(&:examples).flat_map do |example|
        [example.metadata[:absolute_file_path], example.metadata[:block]&.source_location&.first]
      end
    end

    def run(results)
      @results = results
      configuration = RSpec.configuration
      configuration.force(fail_fast: false, dry_run: false, only_failures: false, color_mode: :off)
      [configuration.inclusion_filter, configuration.exclusion_filter, RSpec.world.filtered_examples].each(&:clear)
      groups.each { |group| group.filtered_examples.select! { |example| results.wants?(name_of(example)) } }
      configuration.reporter.register_listener(self, :example_started, :example_finished)
      @runner.run_specs(RSpec.world.ordered_example_groups)
    end

    def example_started(notification)
      @results.start(@name = name_of(notification.example))
    end

    def example_finished(notification)
      result = notification.example.execution_result
      # An example without a description has one by now, which its start did not.
      name = name_of(notification.example)
      @results.start(name) unless name == @name
      return @results.passed(name) if result.status == :passed
      return @results.skipped(name) if result.status == :pending

      error = result.exception
      error = error.all_exceptions.first while error.respond_to?(:all_exceptions)
      is_expectation = error.class.name.to_s.start_with?("RSpec::")
      is_expectation ? @results.failed(name, error.message, error.backtrace) : @results.raised(name, error)
    end

    private

    def groups
      RSpec.world.example_groups.flat_map(&:descendants)
    end

    def name_of(example)
      [*example.example_group.parent_groups.reverse.map(&:description), example.description].join(" > ")
    end
  end
end
