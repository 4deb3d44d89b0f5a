import ts from 'typescript';

/** Reads these files, and what they import, with the workspace's compiler options. */
export function createProgram(...files: string[]): ts.Program {
  const json: unknown = ts.readConfigFile('tsconfig.base.json', (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(json, ts.sys, process.cwd());
  return ts.createProgram(files, options);
}

/** The type that a file exports under this name. */
export function findExportedType(program: ts.Program, file: string, name: string): ts.Type {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  const symbol = module && checker.getExportsOfModule(module).find((each) => each.name === name);
  if (!symbol) throw new Error(`${file} exports no ${name}`);
  return checker.getDeclaredTypeOfSymbol(symbol);
}
