module KataHost
  # One of the pair's Ruby files, and what its text says of tests. Nothing here runs their code.
  class Source
    LOADED_BY_RAKE_OR_RSPEC = /\Atest_|_(test|spec)\z/
    NAMED_FOR_TESTS = /\A(tc_|tests?\z)|_(tests|specs)\z|(Tests?|Spec)\z/
    TEST_CLASS = /^\s*class\s.*<\s*(::)?(Mini[tT]est::|Test::Unit::)/
    SUBCLASS = /^\s*class\s.*<\s*[\w:]*(Test|Spec)/
    HEIR_OF_TESTS = /^\s*class\s.*<\s*[\w:]*(Tests?|TestCase|Spec)\b/
    RSPEC_GROUP = /^\s*(::)?RSpec\.[fx]?(describe|context)\b/
    GROUP = /#{RSPEC_GROUP}|^\s*[fx]?(describe|context)[\s(](.*[,\\(]\r?\n)*.*(\bdo\b|\{)/
    GENERATED_TEST = /\bdefine_method[\s(]*:?["']?test_/
    TEST = /^\s*def test_\w*(?![\w?!]|\s*\(\s*\w)|(^|\{)\s*(f?it|specify|example|test|should)\s*(["'(].*)?(\bdo\b|\{)/
    SHARED_TESTS = /\b(it_behaves_like|it_should_behave_like|include_examples)\b/

    def self.all
      Dir["**/*.rb"].grep_v(%r{\Avendor/bundle/}).sort.select { |file| File.file?(file) }.map { |file| new(file) }
    end

    attr_reader :file, :path

    def initialize(file)
      @file = file
      @path = File.expand_path(file)
      @name = File.basename(file, ".rb")
      @code = File.binread(file).sub(/\A\xEF\xBB\xBF/n, "").sub(/^__END__\r?$.*/m, "")
      @code = @code.gsub(/^=begin.*?^=end|^[ \t]*#[^\n]*/m) { |comment| comment.delete("^\n") }
    end

    def tests?
      return true if usual_name? || @code.match?(TEST_CLASS) || @code.match?(RSPEC_GROUP)
      # There are too many ways to write a test, so here it is enough that the file has a place for one.
      return true if among_tests? && (@code.match?(GROUP) || @code.match?(HEIR_OF_TESTS))
      return @code.match?(TEST) || @code.match?(SHARED_TESTS) if @code.match?(GROUP)

      (@code.match?(TEST) || @code.match?(GENERATED_TEST)) && (@name.match?(NAMED_FOR_TESTS) || @code.match?(SUBCLASS))
    end

    def among_tests?
      @name.match?(NAMED_FOR_TESTS) || file.start_with?("test/", "spec/")
    end

    def usual_name?
      @name.match?(LOADED_BY_RAKE_OR_RSPEC)
    end

    # A helper's tests, and shared ones, run only where another file asks for them.
    def line_of_first_test
      return if @name.end_with?("helper") || (@code.match?(/\bshared_(examples|context)/) && !@code.match?(GROUP))

      index = @code.lines.index { |line| line.match?(TEST) }
      index && index + 1
    end

    # A bare `describe` is minitest's too, in test/ or where minitest is required.
    def rspec?(all)
      return true if @code.match?(/\bRSpec\.\w*(describe|context|shared_)/)
      return false if @code.match?(TEST_CLASS) || !(@code.match?(GROUP) || @name.end_with?("_spec"))

      libraries = requires_through(all)
      libraries.grep(/\Arspec/).any? || (libraries.grep(%r{\A(minitest|test.unit)}).none? && !file.start_with?("test/"))
    end

    def requires
      @code.scan(/\b(?:require|require_relative|load)\b[^"'\n]*["']([^"'\n]+)/).flatten
    end

    protected

    attr_reader :name

    def requires_through(others)
      near, far = others.partition { |other| requires.any? { |each| File.basename(each, ".rb") == other.name } }
      requires + near.flat_map { |other| other.requires_through(far) }
    end
  end
end
