export { messages as api } from '../../dataProvider/messages.ts';
