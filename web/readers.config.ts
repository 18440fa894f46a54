// Bundles src/readers.ts with its libraries, so that the package works from a plain <script>.
import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    lib: { entry: 'src/readers.ts', formats: ['es'], fileName: 'readers' },
    license: { fileName: 'readers-licenses.md' },
    emptyOutDir: false,
    target: 'es2022',
    rolldownOptions: { output: { minify: true } },
  },
});
