import './ui/shell/tokens.css';
import './ui/shell/base.css';
import { render } from 'preact';
import { startRouter } from './app/route';
import { App } from './ui/shell/app';

startRouter();
render(<App />, document.body);
