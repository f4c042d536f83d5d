/** A file system of texts by absolute path. `executables` may be changed between questions. */
export function memoryDisk(path, files: Map<string, string>, executables = new Set<string>()) {
  const ignoresCase = path.sep === '\\';
  const key = (name) => (ignoresCase ? name.toLowerCase() : name);
  const find = (file) => [...files.keys()].find((name) => key(name) === key(file));
  const below = (folder) => {
    const prefix = folder.endsWith(path.sep) ? folder : folder + path.sep;
    return [...files.keys()]
      .filter((name) => key(name).startsWith(key(prefix)))
      .map((name) => name.slice(prefix.length));
  };
  const kindOf = (file) => (find(file) ? 'file' : below(file).length > 0 ? 'folder' : undefined);
  return {
    path,
    kindOf,
    read: (file) => find(file) && { text: files.get(find(file)) },
    isExecutable: (file) => executables.has(file),
    realPath: (file) => file,
    list: (folder) =>
      [
        ...new Map(
          below(folder).map((rest) => [
            rest.split(path.sep)[0],
            rest.includes(path.sep) ? 'folder' : 'file',
          ]),
        ),
      ]
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([name, kind]) => ({ name, kind, isLink: false })),
  };
}
