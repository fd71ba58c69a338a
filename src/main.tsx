import './ui/shell/tokens.css';
import './ui/shell/base.css';
import { render } from 'preact';
import { startInstalling } from './app/install';
import { startRouter } from './app/route';
import { startSaving } from './app/saving';
import { App } from './ui/shell/app';

startSaving();
startRouter();
render(<App />, document.body);
startInstalling();
