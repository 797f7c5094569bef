module KataHost
  # The gems that the Gemfile names. Bundler only reads it, since it would refuse a gem in another version.
  class Libraries
    FRAMEWORKS = { "minitest" => "minitest", "test/unit" => "test-unit", "rspec" => "rspec" }.freeze

    attr_reader :notices

    def initialize
      @missing = []
      @notices = []
    end

    def activate
      $LOAD_PATH.unshift(*own_folders.map { |folder| File.expand_path(folder) })
      return unless File.exist?("Gemfile")

      ENV["BUNDLE_GEMFILE"] = File.expand_path("Gemfile")
      require "bundler"
      Gem.paths = { "GEM_PATH" => [Bundler.bundle_path.to_s, *Gem.path].join(File::PATH_SEPARATOR) }
      gemfile = Bundler::Dsl.new.tap { |dsl| dsl.eval_gemfile(ENV["BUNDLE_GEMFILE"]) }
      gemfile.dependencies.select(&:should_include?).each { |gem| activate_gem(gem) }
    end

    # Those that this laptop has, with their versions.
    def frameworks
      @frameworks ||= FRAMEWORKS.values.flat_map do |name|
        gem = Gem.loaded_specs[name] || Gem::Specification.find_all_by_name(name).max_by(&:version)
        gem ? "#{name} #{gem.version}" : []
      end
    end

    # How to install the gem that holds a file, if the project needs one that does.
    def why_not_installed(feature)
      gem = @missing.find { |each| [each.name, *each.autorequire].any? { |name| holds?(name, feature) } }
      return how_to_install(gem) if gem

      _, name = FRAMEWORKS.find { |file, each| holds?(file, feature) && Gem::Specification.find_all_by_name(each).none? }
      "These tests need #{name}, which is not installed. Run `gem install #{name}`." if name
    end

    private

    # What rake and rspec put on the load path.
    def own_folders
      read = ->(file) { File.exist?(file) ? File.binread(file) : "" }
      of_rake = read.call("Rakefile").scan(/^[^#\n]*\.libs\b(?:\.\w+)?(.*)/).join(" ").scan(%r{[\w./-]+})
      of_rspec = read.call(".rspec").scan(/(?:^|\s)-I\s*(\S+)/).flatten
      (of_rspec + ["lib"] + of_rake + %w[test spec]).uniq
    end

    def activate_gem(gem)
      # Only Bundler knows where it keeps a gem from git.
      return Bundler.setup if gem.source.is_a?(Bundler::Source::Git)
      return $LOAD_PATH << File.expand_path("lib", gem.source.path) if gem.source.is_a?(Bundler::Source::Path)

      installed = Gem::Specification.find_all_by_name(gem.name).sort_by(&:version).reverse
      fitting = installed.select { |each| gem.requirement.satisfied_by?(each.version) }
      locked = fitting.find { |each| lock.include?(" #{gem.name} (#{each.version})") }
      chosen = locked || fitting.first || installed.first
      return lack(gem) unless chosen

      chosen.activate unless Gem.loaded_specs.key?(gem.name)
      return if fitting.any?

      @notices << "Gemfile asks for #{gem.name} #{gem.requirement}. The tests ran with #{chosen.version}."
    rescue Bundler::BundlerError, Gem::LoadError
      lack(gem)
    end

    def lock
      @lock ||= File.exist?("Gemfile.lock") ? File.binread("Gemfile.lock") : ""
    end

    def lack(gem)
      @missing << gem
      @notices << how_to_install(gem)
    end

    def how_to_install(gem)
      "Gemfile names #{gem.name}, which is not installed. Run `bundle install` in the workbench."
    end

    # The gem activesupport holds active_support/all, and minitest-reporters holds minitest/reporters.
    def holds?(name, feature)
      parts = feature.split(%r{[/-]}).map { |part| part.delete("_") }
      (1..parts.size).any? { |count| parts.first(count).join.casecmp?(name.to_s.delete("/_-")) }
    end
  end

  LIBRARIES = Libraries.new
end
