require_relative "libraries"

module KataHost
  # What the pair's code may raise while it loads. `abort` and `exit` are among them.
  LOAD_ERRORS = [ScriptError, StandardError, SystemStackError, SystemExit].freeze
  COPY = Dir.pwd

  def self.tell(word, text = "")
    STDOUT.puts "\n@kata #{word} #{text}"
  end

  # Ends the run with a problem that is no failing test.
  def self.refuse(message, place = ":0")
    tell("error", "#{place}: #{message}")
    exit! 1
  end

  # Tells the kit why the pair's code does not load.
  def self.cannot_load(error)
    place = /#{Regexp.escape(COPY)}(?!\/vendor\/bundle).*?:\d+/
    said = error.message.scrub.strip
    where = [said, *error.backtrace].join("\n")[place]
    # Newer versions of Ruby draw the line, and give the cause under it.
    text = said[/^\s*\|\s*\^~* (.*)/, 1] || said.lines.first.to_s.sub(/#{place}: /, "")
    message = "#{error.class}: #{without_inspection(text).strip}#{both_causes(error)}"
    # What goes wrong outside the pair's code is never something that they have yet to write.
    refuse(missing_library(error) || (where ? message : "The tests cannot start. #{message}"), where || ":0")
  end

  def self.missing_library(error)
    feature = missing_feature(error)
    feature && LIBRARIES.why_not_installed(feature)
  end

  def self.both_causes(error)
    return unless missing_feature(error)

    ". Either you have not written it yet, or it is a gem that no Gemfile names: install it with `gem install`."
  end

  # `require_relative` asks for a whole path, which is never a gem's.
  def self.missing_feature(error)
    error.path if error.is_a?(LoadError) && error.path && !error.path.match?(%r{\A(\w:)?[/.]})
  end

  # Older versions of Ruby describe the whole object that lacks a method.
  def self.without_inspection(message)
    message.scrub.gsub(/#<([\w:]+):0x.*>/, 'an instance of \1')
  end
end
