import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const NAME = "testsniff";
const LANGUAGES = ["java", "kotlin"];

let client: LanguageClient | undefined;
/** Starts and stops take turns, so that two servers never run at once. */
let lastTurn: Promise<void> = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel(NAME, { log: true });

  async function start(): Promise<void> {
    const settings = workspace.getConfiguration(NAME);
    const command = settings.get("path", NAME);
    const args = ["server", ...settings.get<string[]>("arguments", [])];
    const documentSelector = LANGUAGES.map((language) => ({ scheme: "file", language }));
    client = new LanguageClient(NAME, { command, args }, { documentSelector, outputChannel });
    try {
      await client.start();
    } catch {
      void window.showErrorMessage(`"${command} ${args.join(" ")}" did not start. Install it, or set ${NAME}.path.`);
    }
  }

  const restart = (): Promise<void> => (lastTurn = deactivate().then(start));
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand(`${NAME}.restart`, restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(NAME) && restart()),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  // Stopping a server that never started fails, and leaves nothing to do.
  return (lastTurn = lastTurn.then(() => client?.dispose()).catch(() => undefined));
}
