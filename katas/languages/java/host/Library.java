package host;

/** What a build declares. The version is empty where the kit cannot tell it. */
record Library(String group, String name, String version, boolean isForTests) {
    Library in(String otherVersion) {
        return new Library(group, name, otherVersion, isForTests);
    }

    @Override
    public String toString() {
        return group + ":" + name + (version.isEmpty() ? "" : ":" + version);
    }
}
