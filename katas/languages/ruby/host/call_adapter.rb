# Answers the kit's calls to the module Adapter, one line of JSON each.
require "json"
require_relative "errors"

module KataHost
  def self.answer(reply)
    STDOUT.puts "\n@kata answer #{JSON.generate(reply)}"
  end

  # Sets and lazy lists are as good as arrays.
  def self.plain(value)
    value.is_a?(Enumerable) && !value.is_a?(Hash) ? value.to_a.map { |item| plain(item) } : value
  end

  # A twist adds an argument, which a method need not take.
  def self.call(name, *arguments)
    method = Adapter.method(name)
    value = method.call(*(method.arity.negative? ? arguments : arguments.first(method.arity)))
    answer(value: plain(value), arguments: arguments)
  rescue StandardError, ScriptError, SystemStackError => error
    answer(error: "#{error.class}: #{error.message}")
  end

  def self.greet
    LIBRARIES.activate
    require File.expand_path("adapter.rb")
    values, functions = Adapter.singleton_methods.partition { |name| Adapter.method(name).arity.zero? }
    answer(functions: functions, values: values.to_h { |name| [name, Adapter.public_send(name)] })
  rescue *LOAD_ERRORS => error
    cannot_load(error)
  end
end

STDOUT.sync = true
requests = STDIN.dup
STDIN.reopen(File::NULL)
requests.gets
puts "@kata running"
KataHost.greet
requests.each_line { |request| KataHost.call(*JSON.parse(request, symbolize_names: true)) }
# An adapter that loads a test file would have minitest run it at an ordinary exit.
exit! 0
