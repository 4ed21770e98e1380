import { render } from "preact";
import "./style.css";

render(<h1>Terminal Chess</h1>, document.body);
