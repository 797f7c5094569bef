// Model-written projects, each over the starter of Life.
import type { Project } from '../differential.ts';

type Projects = Readonly<Record<string, Project>>;

const life = { 'lib/life.rb': 'def lives?(n)\n  n == 3\nend\n' };
const three = 'def test_three; assert lives?(3); end';
const four = 'def test_four; assert lives?(4); end';
const minitest = (body: string, name = 'LifeTest'): string =>
  `require "minitest/autorun"\nrequire "life"\nclass ${name} < Minitest::Test\n${body}\nend\n`;
const testUnit = (body: string, name = 'LifeTest'): string =>
  `require "test/unit"\nrequire "life"\nclass ${name} < Test::Unit::TestCase\n${body}\nend\n`;
const tested = (text: string) => ({ ...life, 'test/life_test.rb': text });
const green = tested(minitest(three));

const lives = (count: number, word = 'it'): string =>
  `${word}("lives with ${count}") { expect(lives?(${count})).to be true }`;
const spec = (body: string): string => `require "life"\nRSpec.describe "a cell" do\n${body}\nend\n`;
const specified = (text: string) => ({ ...life, test: undefined, 'spec/life_spec.rb': text });

const onePasses = { passes: true, passed: 1, failed: 0 };
const oneOfTwoFails = { passes: false, passed: 1, failed: 1 };
/** The usual command leaves a failing test out. */
const everyTestRuns = { kit: oneOfTwoFails, usual: onePasses };

export const rakeProjects: Projects = {
  'the starter': { files: {}, color: 'red' },
  'minitest with a failure, an error and a skip': {
    files: tested(
      minitest(`${three}\n${four}\ndef test_odd; 1 / 0; end\ndef test_later; skip; end`),
    ),
    color: 'red',
  },
  "minitest's specs": {
    files: tested(
      'require "minitest/autorun"\ndescribe "a cell" do\n  it("lives") { _(1).must_equal 1 }\n  it "waits"\nend\n',
    ),
    color: 'green',
  },
  'parallel tests': {
    files: tested(minitest(`parallelize_me!\n${three}\n${four}`)),
    color: 'red',
  },
  'tests from a module': {
    files: {
      ...tested(`require_relative "contract"\n${minitest('include Contract')}`),
      'test/contract.rb': `module Contract\n${three}\nend\n`,
    },
    color: 'green',
  },
  'a file with another name': {
    files: { ...green, 'life_tests.rb': minitest(four, 'CrowdTest') },
    color: 'red',
    says: 'life_tests.rb',
    differs: everyTestRuns,
  },
  'generated tests in a file with another name': {
    files: {
      ...green,
      'test/crowd_tests.rb':
        'class Crowd < LifeTest; [4, 5].each { |n| define_method("test_#{n}") { flunk } }; end\n',
    },
    color: 'red',
    differs: { kit: { passes: false, passed: 2, failed: 2 }, usual: onePasses },
  },
  'a class that no framework takes': {
    files: { ...green, 'test/crowd_test.rb': `class CrowdTest\n${four}\nend\n` },
    color: 'broken',
    says: 'The tests in test/crowd_test.rb do not run',
    differs: { kit: { passes: false }, usual: onePasses },
  },
  'a program that is no test': {
    files: { ...green, 'play.rb': '# describe "it" do\nabort "Give a pattern"\n' },
    color: 'green',
  },
  'a load path from the Rakefile': {
    files: {
      ...tested(`require "board"\n${minitest(three)}`),
      'src/board.rb': '',
      Rakefile:
        'require "rake/testtask"\nRake::TestTask.new(:default) do |t|\n  t.libs << "src"\n  t.pattern = "test/*_test.rb"\nend\n',
    },
    color: 'green',
  },
  'test-unit that passes': {
    files: tested(testUnit(`${three}\ndef test_later; omit; end`)),
    color: 'green',
  },
  'test-unit with data and a sub case': {
    files: tested(
      testUnit(`data(three: 3, four: 4)
def test_lives(n); assert lives?(n); end
sub_test_case("alone") { test("dies") { assert_false lives?(0) } }`),
    ),
    color: 'red',
    says: 'test/life_test.rb',
  },
  'test-unit whose shutdown fails': {
    files: tested(testUnit(`def self.shutdown; raise "untidy"; end\n${three}`)),
    color: 'red',
    says: 'untidy',
    // test-unit counts the error, but not as a test.
    differs: { kit: oneOfTwoFails, usual: { passes: false, passed: 0, failed: 1 } },
  },
  'test-unit with a pending test': {
    files: tested(testUnit(`${three}\ndef test_later; pend; end`)),
    color: 'green',
  },
  'test-unit beside minitest': {
    files: { ...green, 'test/crowd_test.rb': testUnit(four, 'CrowdTest') },
    color: 'red',
    says: 'crowd_test',
    differs: everyTestRuns,
  },
  'RSpec beside minitest': {
    files: { ...green, 'spec/life_spec.rb': spec(lives(4)) },
    color: 'red',
    says: 'life_spec',
    differs: everyTestRuns,
  },
  'a class that is not written': {
    files: tested(minitest(`BOARD = Board.new\n${three}`)),
    color: 'red',
    says: 'Board',
  },
  'a require that nothing declares': {
    files: tested(`require "board"\n${minitest(three)}`),
    color: 'red',
    says: /not written it yet, or it is a gem/,
  },
  'a declared gem that is missing': {
    files: {
      ...tested(`require "minitest/hooks/default"\n${minitest(three)}`),
      Gemfile: 'gem "minitest"\ngroup(:test) { gem "minitest-hooks" }\n',
    },
    color: 'broken',
    says: /Gemfile names minitest-hooks.*bundle install/,
  },
  'a missing gem that no test needs': {
    files: { ...green, Gemfile: 'gem "rubocop", require: false\n' },
    color: 'green',
    says: 'Gemfile names rubocop',
  },
  'a gem in another version': {
    files: { ...green, Gemfile: 'gem "minitest", "~> 2.0"\n' },
    color: 'green',
    says: /asks for minitest ~> 2.0. The tests ran with \d/,
  },
  'a syntax error': { files: { ...green, 'lib/life.rb': 'def (\n' }, color: 'broken' },
};

export const rspecProjects: Projects = {
  'RSpec with a .rspec': {
    files: {
      ...specified(`describe "a cell" do\n${lives(3)}\nend\n`),
      '.rspec': '--require spec_helper\n--format documentation\n',
      'spec/spec_helper.rb': 'require "life"\n',
    },
    color: 'green',
  },
  'RSpec with failures, doubles and pending examples': {
    files: specified(
      spec(`${lives(3)}\n${lives(4)}\n${lives(5, 'xit')}
it { expect(1).to eq 1 }
it("is told") { expect(double).to receive(:tick) }
it("will live") { pending; raise "not yet" }
it("lives already") { pending }`),
    ),
    color: 'red',
    says: 'spec/life_spec.rb',
  },
  'shared examples': {
    files: {
      ...specified(`require "support/cells"\n${spec('it_behaves_like "a cell"')}`),
      'spec/support/cells.rb': `RSpec.shared_examples "a cell" do\n${lives(3)}\nend\n`,
    },
    color: 'green',
  },
  'a focus': {
    files: specified(
      `RSpec.configure { |c| c.filter_run_when_matching :focus }\n${spec(`${lives(3, 'fit')}\n${lives(4)}`)}`,
    ),
    color: 'red',
    differs: everyTestRuns,
  },
  'a stop at the first failure': {
    files: { ...specified(spec(`${lives(4)}\n${lives(3)}`)), '.rspec': '--fail-fast\n' },
    color: 'red',
    differs: { kit: oneOfTwoFails, usual: { passes: false, passed: 0, failed: 1 } },
  },
  'a spec with another name': {
    files: { ...specified(spec(lives(3))), 'spec/crowd.rb': spec(lives(4)) },
    color: 'red',
    differs: everyTestRuns,
  },
  'a group whose set-up fails': {
    files: specified(spec(`before(:all) { raise "no board" }\n${lives(3)}\n${lives(4)}`)),
    color: 'red',
    says: 'no board',
  },
  'a suite whose tidying fails': {
    files: specified(
      `RSpec.configure { |c| c.after(:suite) { raise "untidy" } }\n${spec(lives(3))}`,
    ),
    color: 'broken',
    says: 'untidy',
  },
  'a spec of a class that is not written': {
    files: specified('RSpec.describe Board do\n  it("is empty") {}\nend\n'),
    color: 'red',
    says: 'Board',
  },
  'an example whose name takes two lines, in a file with another name': {
    files: {
      ...specified(spec(lives(3))),
      'spec/crowd_specs.rb': spec('it "lives " \\\n"with 4" do\nexpect(lives?(4)).to be true\nend'),
    },
    color: 'red',
    differs: everyTestRuns,
  },
  'a helper that needs a missing gem': {
    files: {
      ...specified(spec(lives(3))),
      Gemfile: 'gem "rspec"\ngem "simplecov"\n',
      '.rspec': '--require spec_helper\n',
      'spec/spec_helper.rb': 'require "simplecov"\n',
    },
    color: 'broken',
    says: 'Gemfile names simplecov',
  },
};
