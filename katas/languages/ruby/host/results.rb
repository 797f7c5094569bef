require_relative "errors"

module KataHost
  # What came of a run, as the kit reads it.
  class Results
    def initialize(wanted)
      @wanted = wanted.strip.downcase
      @tests = []
    end

    def wants?(name)
      one_line(name).downcase.include?(@wanted)
    end

    def start(name)
      KataHost.tell("running", one_line(name))
    end

    def passed(name)
      @tests << "ok - #{title(name)}"
    end

    def skipped(name)
      @tests << "ok - #{title(name)} # SKIP"
    end

    def failed(name, message, backtrace)
      places = Array(backtrace).select { |place| place.start_with?(COPY) && !place.include?("/vendor/bundle/") }
      lines = message.scrub.strip.lines(chomp: true) + places.first(20).map { |place| "at #{place}" }
      @tests << ["not ok - #{title(name)}", *lines.map { |line| "# #{line}" }].join("\n")
    end

    # A test may require a library only when it runs.
    def raised(name, error)
      KataHost.cannot_load(error) if KataHost.missing_library(error)
      message = "#{error.class}: #{KataHost.without_inspection(error.message)}#{KataHost.both_causes(error)}"
      failed(name, message, error.backtrace)
    end

    def to_tap
      ["1..#{@tests.size}", *@tests].join("\n")
    end

    private

    def one_line(name)
      name.scrub.gsub(/\R/, " ").strip
    end

    def title(name)
      one_line(name).gsub(/[\\#]/) { |sign| "\\#{sign}" }
    end
  end
end
