import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Debian's libraries and plugins, in Maven's layout. With them Maven needs no network. */
export const debianRepository = '/usr/share/maven-repo';

/** Only .ci/run promises it. */
export const hasDebiansMaven =
  Boolean(process.env.KATA_EVERY_LANGUAGE) ||
  existsSync(join(debianRepository, 'org/apache/maven/surefire'));

/** The newest version that Debian has of `group:name`. */
export function installed(library: string): string {
  const [group = '', name = ''] = library.split(':');
  const folder = join(debianRepository, ...group.split('.'), name);
  const versions = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((version) => /^[\d.]+(-SNAPSHOT)?$/.test(version))
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
  return versions.at(-1) ?? 'missing';
}

interface PomParts {
  readonly properties?: string;
  /** The `<configuration>` of the plugin that runs the tests. */
  readonly surefire?: string;
  /** Whether the tests get a process of their own, after which Debian's Surefire idles for up to 10 s. */
  readonly forks?: boolean;
}

/** Each library is `group:name`, and may go on with `:version` and `:scope`. */
export function pom(libraries: readonly string[], parts: PomParts = {}): string {
  const { properties = '', surefire = '', forks = false } = parts;
  return `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>kata</groupId><artifactId>life</artifactId><version>1</version>
  <properties>
    ${properties}
    <forkCount>${forks ? 1 : 0}</forkCount>
    <maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target>
  </properties>
  <dependencies>${libraries.map(dependency).join('\n')}</dependencies>
  <build>
    <plugins>${plugin('resources')}${plugin('compiler')}${plugin('surefire', surefire)}</plugins>
  </build>
</project>
`;
}

function dependency(library: string): string {
  const [group = '', name = '', version = '', scope = 'test'] = library.split(':');
  return `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version || installed(library)}</version><scope>${scope}</scope></dependency>`;
}

function plugin(job: string, configuration = ''): string {
  const name = `maven-${job}-plugin`;
  return `<plugin><artifactId>${name}</artifactId><version>${installed(`org.apache.maven.plugins:${name}`)}</version><configuration>${configuration}</configuration></plugin>`;
}
