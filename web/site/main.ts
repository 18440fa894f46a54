import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import { messageOf } from './dom';

const loading = document.getElementById('loading');
// Imported late, so that a failure to load the WebAssembly can be shown.
Promise.all([import('./shell/shell'), import('denizen').then(({ loadTools }) => loadTools())])
  .then(([{ mountShell }]) => {
    mountShell(document.body);
    loading?.remove();
  })
  .catch((error: unknown) => loading?.replaceChildren(`Denizen cannot start: ${messageOf(error)}`));
