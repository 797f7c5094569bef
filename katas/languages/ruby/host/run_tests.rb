# Loads the gems ahead of a save, runs the tests once when the kit asks, and writes TAP.
require "rbconfig"
require_relative "results"
require_relative "sources"
require_relative "with_minitest"
require_relative "with_rspec"
require_relative "with_test_unit"

module KataHost
  class Run
    # `task` is "ahead" of a save, "now", or the "specs" of a project that has other tests too.
    def initialize(report, task = "ahead")
      @report = report
      @task = task
    end

    def call
      setting_before = setting
      has_prepared = @task == "ahead" && prepare_ahead
      @request = STDIN.gets or exit! 0
      STDIN.reopen(File::NULL)
      exit! in_new_process("now") if @task == "ahead" && !(has_prepared && setting == setting_before)
      KataHost.tell("running")
      LIBRARIES.activate unless has_prepared
      tell_of_libraries unless @task == "specs"
      run_all
    rescue *LOAD_ERRORS => error
      KataHost.cannot_load(error)
    end

    private

    def tell_of_libraries
      KataHost.tell("frameworks", LIBRARIES.frameworks.join(", "))
      LIBRARIES.notices.each { |notice| KataHost.tell("notice", notice) }
    end

    # All that the preparation goes by.
    def setting
      configs = Dir["{Gemfile,Gemfile.lock,Rakefile,.rspec,.bundle/config,*.gemspec}"].map { |file| File.binread(file) }
      @gem_folders ||= Gem.path
      gems = (@gem_folders.map { |folder| "#{folder}/specifications" } + Dir["vendor/bundle/*/*/specifications"])
      [configs, gems.map { |folder| File.exist?(folder) && File.mtime(folder) }, wanted_frameworks]
    rescue SystemCallError
      # Something is changing at this moment, so this equals no other.
      Object.new
    end

    def wanted_frameworks
      specs, others = test_sources
      return ["rspec"] if specs.any? && others.none?

      required = Source.all.flat_map(&:requires)
      %w[minitest test/unit].select { |name| required.any? { |each| each.start_with?(name) } }
    end

    # An error is left for the process that starts after the save.
    def prepare_ahead
      LIBRARIES.activate
      wanted_frameworks.each { |name| name == "rspec" ? WithRSpec.preload : require(name) }
      LIBRARIES.frameworks
      $LOADED_FEATURES.none? { |file| file.start_with?(COPY) && !file.include?("/vendor/bundle/") }
    rescue *LOAD_ERRORS
      false
    end

    def test_sources
      all = Source.all
      specs, others = all.select(&:tests?).partition { |source| source.rspec?(all) }
      [specs, others.reject { |source| specs.any? && source.file.end_with?("helper.rb") }]
    end

    # RSpec and minitest each add methods to every object, so they do not share a process.
    def run_all
      Source.all.each { |source| RubyVM::InstructionSequence.compile_file(source.path) }
      specs, others = test_sources
      return run([WithRSpec.new(specs)], specs) if @task == "specs" || (specs.any? && others.none?)

      # A file that rake leaves out may build on those that it loads.
      others.partition(&:usual_name?).flatten.each { |source| require source.path }
      run([WithMinitest, WithTestUnit].select(&:loaded?).map(&:new), others)
      Dir.chdir(COPY)
      exit! in_new_process("specs") if specs.any?
    end

    def run(frameworks, sources)
      refuse_passed_over(sources, frameworks.flat_map(&:files_with_tests))
      results = Results.new(@request)
      frameworks.each { |framework| framework.run(results) }
      Dir.mkdir(@report) unless Dir.exist?(@report)
      File.write(File.join(@report, "#{@task == "specs" ? "specs" : "all"}.tap"), results.to_tap)
    end

    def refuse_passed_over(sources, files_with_tests)
      found = files_with_tests.compact.uniq.map { |file| File.expand_path(file, COPY) }
      source = sources.find { |each| each.line_of_first_test && !found.include?(each.path) } or return
      KataHost.refuse(
        "The tests in #{source.file} do not run. They belong in a subclass of Minitest::Test or " \
        "Test::Unit::TestCase with a name of its own, or in a `describe`.",
        "#{source.file}:#{source.line_of_first_test}"
      )
    end

    # Returns its exit code.
    def in_new_process(task)
      reader, writer = IO.pipe
      writer.write(@request)
      writer.close
      system(ENVIRONMENT, RbConfig.ruby, "-Eutf-8", __FILE__, @report, task, in: reader, unsetenv_others: true) ? 0 : 1
    end

    ENVIRONMENT = ENV.to_h
  end
end

begin
  STDOUT.sync = true
  KataHost::Run.new(*ARGV.slice!(0..-1)).call
  exit! 0
ensure
  # A framework's autorun would run the tests again at an ordinary exit.
  exit! 1
end
