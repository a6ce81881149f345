/** The little of Node.js that the examples use. */
declare const process: { argv: string[]; exit(code: number): never };
